/** Opens and closes something that lies over the page, such as a menu. */
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { LiveContext } from "./live";

/**
 * Returns the state of a pop-up, with refs for it and for the button that opens it. It closes on
 * Escape, on a tap or the focus going elsewhere, when a link is followed, and after a save. A tap
 * that closes it does nothing else.
 */
export function usePopup() {
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const popup = useRef<HTMLDivElement>(null);
  const { saves } = useContext(LiveContext);
  useLayoutEffect(() => setOpen(false), [saves]);
  useLayoutEffect(() => {
    if (!open) return;
    const close = () => setOpen(false);
    const isOutside = ({ target }: Event) =>
      ![popup, opener].some(({ current }) => current?.contains(target as Node));
    const onClick = (event: MouseEvent) => {
      if (isOutside(event)) {
        event.preventDefault();
        event.stopPropagation();
        close();
      } else if ((event.target as Element).closest("a, [data-closes]")) close();
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.key === "Escape") opener.current?.focus();
      if (isOutside(event) || event.key === "Escape") close();
    };
    addEventListener("click", onClick, true);
    addEventListener("keyup", onKey);
    addEventListener("hashchange", close);
    return () => {
      removeEventListener("click", onClick, true);
      removeEventListener("keyup", onKey);
      removeEventListener("hashchange", close);
    };
  }, [open]);
  return { open, toggle: () => setOpen(!open), opener, popup };
}
