/**
 * Makes text smaller where it does not fit its box, so that no word breaks and no key has to move.
 * A style sheet cannot do this, since it knows neither the translation nor the phone's typeface.
 */

// These sizes are in pixels. The header, the footer and a keypad have no room to grow.
const SMALLEST = 18;
const SMALLEST_IN_FRAME = 13;
const FRAME = "header, footer, .keypad";
const NARROWEST_PHONE = 320;
const STEP = 0.93;
// These boxes hold the text. One that only arranges others is left alone, and they are fitted instead.
const TEXT_BOXES =
  "header *, h1, h2, h3, p, li, a, b, span, mark, button, label, summary, caption, th, td, .aligned";
const NEVER_FITTED = "svg, input, select, textarea, .unseen, .scrolls";

const app = document.getElementById("app") as HTMLElement;
let fitted: HTMLElement[] = [];

const sizeOf = (box: Element) => parseFloat(getComputedStyle(box).fontSize);

// A typeface may reach a little below its line, which does no harm.
const isTooTall = (box: Element) =>
  box.closest(FRAME) && box.scrollHeight > box.clientHeight + sizeOf(box) / 6;

const overflows = (box: Element) =>
  box.clientWidth > 0 && (box.scrollWidth > box.clientWidth || isTooTall(box));

export function fitText(): void {
  for (const box of fitted) box.style.fontSize = box.style.wordBreak = "";
  fitted = [];
  // A browser that zooms in makes the page narrower, and each of its pixels larger.
  const pixel = Math.min(1, document.documentElement.clientWidth / NARROWEST_PHONE);
  let boxes = Array.from(app.querySelectorAll<HTMLElement>(TEXT_BOXES)).filter(
    (box) => !box.closest(NEVER_FITTED),
  );
  // Every box is measured before any is changed, so the page is laid out only once for each step.
  while ((boxes = boxes.filter(overflows)).length) {
    const full = boxes;
    const innermost = full.filter((box) => !full.some((e) => e !== box && box.contains(e)));
    const sizes = innermost.map(sizeOf);
    innermost.forEach((box, at) => {
      const [size = 0, inFrame] = [sizes[at], box.closest(FRAME)];
      const smallest = (inFrame ? SMALLEST_IN_FRAME : SMALLEST) * pixel;
      // A key's text stops at the normal size on its way down, in case that fits.
      const next = Math.max(size * STEP, size > SMALLEST + 0.1 ? SMALLEST : smallest);
      fitted.push(box);
      // The browser rounds sizes, so one may stay a little above the smallest.
      if (size > smallest + 0.1) box.style.fontSize = `${next}px`;
      else {
        // A long name or address is broken as a last resort.
        box.style.wordBreak = "break-word";
        boxes = boxes.filter((each) => each !== box);
      }
    });
  }
  markMoreBelow();
}

function markMoreBelow(): void {
  const root = document.documentElement;
  root.classList.toggle("more-below", root.scrollHeight - innerHeight - scrollY > SMALLEST);
}

/** Fits the text whenever the screen changes, before it is painted. */
export function keepTextFitted(): void {
  addEventListener("scroll", markMoreBelow);
  const isTick = ({ target }: MutationRecord) => target.parentElement?.closest(".clock b");
  new MutationObserver((changes) => changes.every(isTick) || fitText()).observe(app, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["class", "open", "disabled"],
  });
}
