import { post } from "../../shared/api";
import { Action } from "../core/Controls";
import { useSaved } from "../core/live";
import type { Props } from "./currentSession";

export function Reopen({ session }: Props) {
  const saved = useSaved();
  return (
    <section class="card stack">
      <p>
        This session is finished. Reopen it to correct a result, a name or a fine, then finish it
        again.
      </p>
      <Action run={() => post(`${session.path}/reopen`).then(() => saved())}>
        Reopen the session
      </Action>
    </section>
  );
}
