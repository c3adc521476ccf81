/** Draws a row of links to the pages of one part of the console. */
import type { ComponentChildren } from "preact";

interface Props {
  label: string;
  tabs: [to: string, text: ComponentChildren][];
  current: string;
}

export function Tabs({ label, tabs, current }: Props) {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(([to, text]) => (
        <a key={to} href={to} aria-current={to === current ? "page" : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}
