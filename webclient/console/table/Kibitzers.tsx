/** Lists the kibitzers who have come to record a table, for the director to accept or remove. */
import type { Api } from "../../shared/api";
import { ActionButton } from "../core/Controls";
import { useLive, useSaved } from "../core/live";
import type { SessionProps } from "../sessions/currentSession";

export function Kibitzers({ session }: SessionProps) {
  const saved = useSaved();
  const kibitzers = useLive(session.api.url("/kibitzers")).value;
  const decide = async ({ id, number }: Api["KibitzerView"], accept: boolean) => {
    await session.api.post("/kibitzers/{kibitzer}", { accept }, { kibitzer: id });
    const undo = () => session.api.post("/kibitzers/{kibitzer}/restore", null, { kibitzer: id });
    saved(
      accept
        ? { text: `Kibitzer ${number} is accepted.` }
        : { text: `Kibitzer ${number} is removed.`, undo },
    );
  };
  if (!kibitzers?.length) return null;
  return (
    <ul class="joined-phones" aria-label="Kibitzers">
      {kibitzers.map((each) => (
        <li key={each.id} class="stack">
          <p>
            <b>Kibitzer {each.number}</b> {each.accepted ? "may record" : "asks to record"} table{" "}
            {each.table}
          </p>
          <div class="buttons">
            {!each.accepted && <ActionButton run={() => decide(each, true)}>Accept</ActionButton>}
            <ActionButton danger run={() => decide(each, false)}>
              Remove
            </ActionButton>
          </div>
        </li>
      ))}
    </ul>
  );
}
