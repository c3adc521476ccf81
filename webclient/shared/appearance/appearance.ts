/** Keeps a device's text size, contrast and suit colours, and applies them to the page. */
import { Stored } from "../storage";
import { fitText } from "./fitText";

export interface Appearance {
  /** How many times its normal size the text is. */
  textScale: number;
  /** High contrast is "light" or "dark". Until the user chooses, the system's setting decides. */
  contrast?: "standard" | "light" | "dark";
  fourColours?: boolean;
}

export const appearance = new Stored<Appearance>("appearance", { textScale: 1 });

// These are in pixels, with a browser's usual text size.
const USUAL_TEXT = 16;
const LEAST_WIDTH = 160; // A phone of 320 pixels has this much room at 200%.
const NARROW_WIDTH = 272;

const wantsContrast = matchMedia("(prefers-contrast: more)");
const wantsDark = matchMedia("(prefers-color-scheme: dark)");

export const contrastInUse = () =>
  appearance.get().contrast ??
  (wantsContrast.matches ? (wantsDark.matches ? "dark" : "light") : "standard");

export const isEnlarged = () => document.documentElement.classList.contains("enlarged");

export function changeAppearance(change: Partial<Appearance>): void {
  appearance.set({ ...appearance.get(), ...change });
  apply();
}

/** Applies the appearance now, and again whenever the window, the system or another tab changes it. */
export function followAppearance(): void {
  apply();
  addEventListener("resize", apply);
  addEventListener("storage", ({ key }) => key === appearance.key && apply());
  // Safari 12 has no addEventListener here.
  [wantsContrast, wantsDark].forEach((query) => query.addListener(apply));
}

function apply(): void {
  const root = document.documentElement;
  const { textScale, fourColours } = appearance.get();
  root.style.fontSize = "100%";
  const browserScale = parseFloat(getComputedStyle(root).fontSize) / USUAL_TEXT;
  root.style.fontSize = "";
  // The larger of the browser's size and the chosen one is used, and never their product. A browser
  // that zooms makes the page narrower instead, which leaves less room to enlarge the text.
  const width = root.clientWidth;
  const scale = Math.max(browserScale, Math.min(textScale, width / LEAST_WIDTH));
  root.style.setProperty("--text-scale", String(scale / browserScale));
  root.classList.toggle("enlarged", scale >= 1.5 || width / scale <= NARROW_WIDTH);
  root.classList.toggle("four-colours", Boolean(fourColours));
  const contrast = contrastInUse();
  root.classList.toggle("high-contrast", contrast !== "standard");
  root.classList.toggle("on-black", contrast === "dark");
  fitText();
}
