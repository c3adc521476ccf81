/** Lists things to see to, compactly, where a pile of notices would fill the screen. */
import {
  Circle,
  CircleAlert,
  CircleCheck,
  Info,
  type LucideIcon,
  TriangleAlert,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Subheading } from "./Heading";

const ICONS = {
  urgent: CircleAlert,
  warn: TriangleAlert,
  info: Info,
  todo: Circle,
  done: CircleCheck,
};

export function Tasks({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="tasks" aria-label={title}>
      <Subheading>{title}</Subheading>
      <ul>{children}</ul>
    </section>
  );
}

interface TaskProps {
  kind?: keyof typeof ICONS;
  icon?: LucideIcon;
  /** Buttons, which go under the words. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Task({ kind = "warn", icon, actions, children }: TaskProps) {
  const Icon = icon ?? ICONS[kind];
  return (
    <li class={`task ${kind}`}>
      <Icon />
      <div>
        {children}
        {actions && <div class="buttons">{actions}</div>}
      </div>
    </li>
  );
}
