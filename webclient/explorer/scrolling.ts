/** Starts a new page at its top, and returns a page that is reached by Back to where it was left. */
import { useLayoutEffect, useRef } from "preact/hooks";

const leftAt: Record<string, number> = {};
let followedLink = false;

/** Returns what scrolls round an element: a phone's `main`, or else the whole page. */
function scrollerOf(element: HTMLElement): Element {
  const main = element.closest("main");
  const scrolls = main && getComputedStyle(main).overflowY === "auto";
  return scrolls ? main : (document.scrollingElement ?? document.body);
}

/** Returns a ref for the element that holds the page at `address`. */
export function useKeptScroll(address: string) {
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = body.current;
    if (!element) return;
    const scroller = scrollerOf(element);
    scroller.scrollTop = followedLink ? 0 : (leftAt[address] ?? 0);
    followedLink = false;
    const noteLeaving = ({ target }: MouseEvent) => {
      if (!(target as Element).closest("a[href^='#']")) return;
      leftAt[address] = scroller.scrollTop;
      followedLink = true;
    };
    element.addEventListener("click", noteLeaving);
    return () => element.removeEventListener("click", noteLeaving);
  }, [address]);
  return body;
}
