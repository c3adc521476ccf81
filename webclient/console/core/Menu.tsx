/** Keeps a screen's rare actions behind one button. */
import { Ellipsis } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { usePopup } from "./popups";

const MENU_WIDTH_PX = 340;

interface Props {
  /** The button's name for a screen reader, where a screen has several menus. */
  label?: string;
  /** Links, `ActionButton`s and `FileButton`s. Any other button needs the attribute `data-closes`. */
  children: ComponentChildren;
}

export function Menu({ label = "More", children }: Props) {
  const { open, toggle, opener, popup } = usePopup();
  const place = open ? opener.current?.getBoundingClientRect() : undefined;
  const rightwards =
    place && place.left < innerWidth - place.right && place.left < 2 * MENU_WIDTH_PX;
  const upwards = place && place.top > innerHeight * 0.6;
  return (
    <div class="menu">
      <button
        type="button"
        class="steps"
        ref={opener}
        aria-label={label}
        aria-expanded={open}
        onClick={toggle}
      >
        <Ellipsis /> <span>More</span>
      </button>
      <div
        class={`menu-items ${rightwards ? "rightwards" : ""} ${upwards ? "upwards" : ""}`}
        ref={popup}
        hidden={!open}
      >
        {children}
      </div>
    </div>
  );
}
