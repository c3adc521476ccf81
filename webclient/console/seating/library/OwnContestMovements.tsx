/**
 * Lists the club's imported movements for teams and individuals, and lets the director remove them.
 */
import { type Api, apiUrl, post } from "../../../shared/api";
import { ActionButton } from "../../core/Controls";
import { useLive, useSaved } from "../../core/live";

export function OwnContestMovements() {
  const saved = useSaved();
  const own = useLive(apiUrl("/console/movements/contests")).value ?? [];
  const remove = ({ key, name }: Api["OwnContestMovement"]) =>
    post("/console/movements/remove", { key }).then(() => saved({ text: `Removed ${name}.` }));
  if (!own.length) return null;
  return (
    <details class="card">
      <summary>
        <u>The club’s own for teams and individuals ({own.length})</u>
        <span class="quiet">Each is offered when you start a session of its size.</span>
      </summary>
      <div class="stack">
        {own.map((each) => (
          <div key={each.key} class="spread">
            <p>
              <b>{each.name}</b> <span class="quiet">{each.about}</span>
            </p>
            <ActionButton run={() => remove(each)}>Remove</ActionButton>
          </div>
        ))}
      </div>
    </details>
  );
}
