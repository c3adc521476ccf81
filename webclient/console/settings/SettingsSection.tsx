/** Groups a few settings under a title, which goes beside them on a wide screen. */
import type { ComponentChildren } from "preact";
import { Subheading } from "../core/Heading";

interface Props {
  title: string;
  /** A sentence or two about what these settings are for. */
  about?: ComponentChildren;
  children: ComponentChildren;
}

export function SettingsSection({ title, about, children }: Props) {
  return (
    <section class="card settings-section">
      <div>
        <Subheading>{title}</Subheading>
        {about && <p class="quiet">{about}</p>}
      </div>
      <div class="stack">{children}</div>
    </section>
  );
}
