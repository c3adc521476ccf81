/** Frames a long screen that is not a form, so that its main buttons are always quick to reach. */
import type { ComponentChildren, ComponentProps } from "preact";
import { ActionBar } from "../core/Controls";
import { Heading } from "../core/Heading";
import { useRoomForPanes } from "../core/Panes";

interface Props extends ComponentProps<typeof Heading> {
  title: ComponentChildren;
}

/** A laptop has the `actions` in the heading, for the Tab key. A phone has them under the thumb. */
export function ListScreen({ title, actions, children, ...heading }: Props) {
  const onLaptop = useRoomForPanes();
  return (
    <div class="stack">
      <Heading {...heading} actions={onLaptop && actions}>
        {title}
      </Heading>
      {children}
      {!onLaptop && <ActionBar>{actions}</ActionBar>}
    </div>
  );
}
