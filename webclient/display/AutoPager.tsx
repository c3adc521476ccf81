/** Splits content into pages and shows each in turn, since nobody can scroll the room's display. */
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

const PAGE_DURATION = 12000;

/** The browser flows the children into columns, and those that overflow are the later pages. */
export function AutoPager({ children }: { children: ComponentChildren }) {
  const flow = useRef<HTMLDivElement>(null);
  const [turns, setTurns] = useState(0);
  const [{ pages, step }, setLayout] = useState({ pages: 1, step: 0 });
  useLayoutEffect(() => {
    const measure = () => {
      const element = flow.current as HTMLElement;
      const gap = parseFloat(getComputedStyle(element).columnGap);
      const step = element.getBoundingClientRect().width + gap;
      const pages = Math.max(1, Math.ceil(element.scrollWidth / step));
      setLayout((last) => (last.pages === pages && last.step === step ? last : { pages, step }));
    };
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  });
  useEffect(() => {
    const timer = setTimeout(() => setTurns(turns + 1), PAGE_DURATION);
    return () => clearTimeout(timer);
  }, [turns]);
  const page = turns % pages;
  return (
    <div class="pages" onClick={() => setTurns(turns + 1)}>
      <div>
        <div class="flow" ref={flow} style={{ transform: `translateX(${-page * step}px)` }}>
          {children}
        </div>
      </div>
      <p class="quiet">{pages > 1 && `Page ${page + 1} of ${pages}`}</p>
    </div>
  );
}
