/** Shows pages in turn, since nobody can scroll the room's display. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Fit } from "./Fit";
import { type Box, useBox } from "./measure";

const PAGE_DURATION = 12000;

export interface Page {
  title: string;
  content: ComponentChildren;
}

export const titled = (title: string, contents: ComponentChildren[]): Page[] =>
  contents.map((content) => ({ title, content }));

/** `pagesFor` returns the pages that are needed in a box of the given size. A tap turns the page. */
export function Pager({ pagesFor }: { pagesFor: (box: Box) => Page[] }) {
  const [ref, box] = useBox();
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setTurns(turns + 1), PAGE_DURATION);
    return () => clearTimeout(timer);
  }, [turns]);
  const pages = box ? pagesFor(box) : [];
  const current = turns % pages.length;
  return (
    <section class="pages" onClick={() => setTurns(turns + 1)}>
      <div class="page-heading">
        <Fit>
          <h1>{pages[current]?.title}</h1>
        </Fit>
        {pages.length > 1 && <p>{`Page ${current + 1} of ${pages.length}`}</p>}
      </div>
      <div class="page-area" ref={ref}>
        {pages.map(({ content }, at) => (
          <div class={at === current ? "page current" : "page"}>{content}</div>
        ))}
      </div>
    </section>
  );
}
