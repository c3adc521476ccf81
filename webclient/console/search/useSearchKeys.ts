/** Opens the search box from the keyboard. */
import { useLayoutEffect } from "preact/hooks";

const TAKES_TYPING = "textarea, select, input:not([type=checkbox]):not([type=radio])";

/** Calls `open` on Ctrl+K or ⌘K, and on "/" unless that is being typed into a field. */
export function useSearchKeys(open: () => void): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const { key, ctrlKey, metaKey, altKey, target } = event;
      const isTyping = target instanceof Element && target.matches(TAKES_TYPING);
      const isAsked = ctrlKey || metaKey ? /^k$/i.test(key) && !altKey : key === "/" && !isTyping;
      if (!isAsked || event.defaultPrevented) return;
      event.preventDefault();
      open();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [open]);
}
