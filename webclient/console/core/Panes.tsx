/** Puts a list beside its chosen item on a laptop. A narrow screen shows one or the other. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Nested } from "./Heading";

/** Returns whether the window has room for two panes. The style sheets use the same width. */
export function useRoomForPanes(): boolean {
  const [query] = useState(() => matchMedia("(min-width: 1100px)"));
  const [wide, setWide] = useState(query.matches);
  useLayoutEffect(() => {
    const follow = () => setWide(query.matches);
    query.addListener(follow); // Safari 12 has no addEventListener here.
    return () => query.removeListener(follow);
  }, [query]);
  return wide;
}

interface Props {
  /** The list, with the page's `Heading`. It has the whole width while nothing is chosen. */
  list: ComponentChildren;
  /** The chosen item's screen, if one is chosen. */
  children?: ComponentChildren;
}

export function Panes({ list, children }: Props) {
  const split = useRoomForPanes() && Boolean(children);
  return (
    <div class={split ? "panes split" : "panes"}>
      {(split || !children) && <div class="list-pane stack">{list}</div>}
      {children && (
        <div class="stack">
          <Nested when={split}>{children}</Nested>
        </div>
      )}
    </div>
  );
}
