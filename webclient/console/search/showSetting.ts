/** Brings a setting into view, and gives it the focus, once its page has loaded. */

const LOOK_EVERY_MS = 50;
const MOST_LOOKS = 100;
const CONTROLS = "input, select, button";

export function showSetting(label: string, page: string, looks = 0): void {
  setTimeout(() => {
    if (location.hash !== page || looks > MOST_LOOKS) return;
    const named = document.querySelectorAll<HTMLElement>(
      "main label, main legend, main h2, main h3, main button",
    );
    const found = Array.from(named).find((each) => each.textContent?.trim().startsWith(label));
    if (!found) return showSetting(label, page, looks + 1);
    found.closest("details")?.setAttribute("open", "");
    found.scrollIntoView({ block: "center" });
    controlOf(found)?.focus({ preventScroll: true });
  }, LOOK_EVERY_MS);
}

function controlOf(name: HTMLElement): HTMLElement | null | undefined {
  if (name instanceof HTMLLabelElement) return name.control;
  if (name instanceof HTMLButtonElement) return name;
  const group = name.closest("fieldset, section");
  return (
    group?.querySelector<HTMLElement>(":checked:not(option)") ?? group?.querySelector(CONTROLS)
  );
}
