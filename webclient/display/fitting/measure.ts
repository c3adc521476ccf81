/** Measures text and boxes, and redraws the display whenever a measurement may have changed. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { redraw } from "../../shared/storage";

/** A width and a height, in pixels. */
export interface Box {
  width: number;
  height: number;
}

/** Returns the width of a line of text, in em. */
export type TextWidth = (text: string, bold?: boolean) => number;

const RULER_SIZE = 100; // pixels, as in fitting.css

const widths = new Map<string, number>();
let typefacesLoaded = 0;
let awaitingTypeface = false;

addEventListener("resize", redraw);

/** The smallest type that can be read across a hall, in pixels. It is set in display.css. */
export const readableSize = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

/** Returns a number that changes when earlier measurements of text are out of date. */
export const typefaceVersion = () => typefacesLoaded;

/**
 * Has everything measured again if a typeface is on its way. Call it after measuring text, since a
 * browser fetches letters such as ŵ only when it first meets one.
 */
export function measureAgainWithTypeface(): void {
  if (awaitingTypeface || document.fonts.status !== "loading") return;
  awaitingTypeface = true;
  void document.fonts.ready.then(() => {
    awaitingTypeface = false;
    typefacesLoaded += 1;
    widths.clear();
    redraw();
  });
}

export const textWidth: TextWidth = (text, bold = false) => {
  const key = `${bold} ${text}`;
  let width = widths.get(key);
  if (width === undefined) {
    const ruler = document.body.appendChild(document.createElement(bold ? "b" : "span"));
    ruler.className = "ruler";
    ruler.textContent = text;
    width = ruler.getBoundingClientRect().width / RULER_SIZE;
    ruler.remove();
    widths.set(key, width);
    measureAgainWithTypeface();
  }
  return width;
};

/** Returns a ref for an element, and its size once drawn. Its content must not affect that size. */
export function useBox() {
  const ref = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState<Box>();
  const measure = () => {
    const { clientWidth: width, clientHeight: height } = ref.current as HTMLElement;
    if (width !== box?.width || height !== box.height) setBox({ width, height });
  };
  useLayoutEffect(measure);
  return [ref, box] as const;
}
