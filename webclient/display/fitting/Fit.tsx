/** Gives its content the largest type that fits its box. The content must be sized in em. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { measureAgainWithTypeface, typefaceVersion } from "./measure";

interface Props {
  /** The class that gives the box its size, which must not depend on the content. */
  class?: string;
  /** Classes that arrange the content in different ways. The one with the largest type is used. */
  arrangements?: string[];
  /** Keeps the size of the type when the words change, for as long as they fit. */
  steady?: boolean;
  children: ComponentChildren;
}

export function Fit({ class: name = "", arrangements = [""], steady, children }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  const fitted = useRef({ space: "", text: "" });
  useLayoutEffect(() => {
    const content = ref.current as HTMLElement;
    const box = content.parentElement as HTMLElement;
    const space = [box.clientWidth, box.clientHeight, typefaceVersion()].join();
    // The timer's figures are all equally wide, so its ticking needs no new fitting.
    const text = (content.textContent ?? "").replace(/\d/g, "0");
    const last = fitted.current;
    fitted.current = { space, text };
    if (space === last.space && (steady || text === last.text) && fits(content, box)) return;
    const sizes = arrangements.map((each) => {
      content.className = each;
      return largestSize(content, box);
    });
    const size = Math.max(...sizes);
    content.className = arrangements[sizes.indexOf(size)] as string;
    content.style.fontSize = `${size}px`;
    measureAgainWithTypeface();
  });
  return (
    <div class={`fit ${name}`}>
      <div ref={ref}>{children}</div>
    </div>
  );
}

function fits(content: HTMLElement, box: HTMLElement): boolean {
  return content.offsetWidth <= box.clientWidth && content.offsetHeight <= box.clientHeight;
}

/** Finds the largest whole size that fits, by a binary search. */
function largestSize(content: HTMLElement, box: HTMLElement): number {
  let [fitting, tooLarge] = [1, 2 * box.clientHeight];
  while (tooLarge - fitting > 1) {
    const size = Math.floor((fitting + tooLarge) / 2);
    content.style.fontSize = `${size}px`;
    if (fits(content, box)) fitting = size;
    else tooLarge = size;
  }
  return fitting;
}
