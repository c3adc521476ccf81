/** Says that a session is finished, and offers to reopen it for corrections. */
import { ActionButton } from "../core/Controls";
import { useSaved } from "../core/live";
import type { SessionProps } from "./currentSession";

export function Reopen({ session }: SessionProps) {
  const saved = useSaved();
  return (
    <section class="card stack">
      <p>
        This session is finished. Reopen it to correct a result, a name or a fine, then finish it
        again.
      </p>
      <ActionButton run={() => session.api.post("/reopen").then(() => saved())}>
        Reopen the session
      </ActionButton>
    </section>
  );
}
