/**
 * Asks the director about a result that does not fit its deal, or deals that do not fit the leads.
 */
import type { Api } from "../../shared/api";
import { spans, words } from "../../shared/words";
import { ActionButton } from "../core/Controls";
import { useSaved } from "../core/live";
import { Task } from "../core/Tasks";
import { ResultMark } from "../results/ResultLine";
import type { SessionProps, CurrentSession } from "../sessions/currentSession";

export const boardsInWords = (boards: number[]) =>
  `board${boards.length > 1 ? "s" : ""} ${spans(boards)}`;

/**
 * Returns a function that waits for a change to be saved and says so. It offers an undo, unless
 * nothing changed.
 */
export function useSessionChange(session: CurrentSession) {
  const saved = useSaved();
  return async (saving: Promise<Api["Created"]>, text: string) => {
    const { id } = await saving;
    saved({
      text,
      undo: id ? () => session.api.post("/undo", { id }) : undefined,
    });
  };
}

function fixInWords({ fix, outcome }: Api["SuspectResultView"]): string {
  if (fix?.kind !== "played" || outcome.kind !== "played") return "Give it to the other side";
  return fix.declarer === outcome.declarer
    ? `Make it ${words.tricks(fix.tricks)}`
    : `Make ${words.seat[fix.declarer]} declarer`;
}

export function SuspectResult({
  session,
  doubt,
}: SessionProps & { doubt: Api["SuspectResultView"] }) {
  const change = useSessionChange(session);
  const { board, ns, ew, revision, where, reason, outcome, score, fix, fix_score } = doubt;
  const play = { board, ns, ew, saw: revision };
  return (
    <Task>
      <p>
        <a href={session.link("boards", board, ns)}>
          <b>{where}</b>
        </a>{" "}
        may be wrong. {reason}
      </p>
      <p>
        Entered: <ResultMark outcome={outcome} score={score} />
        {fix && [<br />, "Perhaps: ", <ResultMark outcome={fix} score={fix_score} />]}
      </p>
      <div class="buttons">
        {fix && (
          <ActionButton
            run={() =>
              change(
                session.api.post("/results", { ...play, outcome: fix }),
                `${where} is corrected.`,
              )
            }
          >
            {fixInWords(doubt)}
          </ActionButton>
        )}
        <ActionButton
          run={() =>
            change(session.api.post("/doubts/accept", play), `${where} stands as entered.`)
          }
        >
          It is right as entered
        </ActionButton>
      </div>
    </Task>
  );
}

export function SuspectDeals({ session }: SessionProps) {
  const change = useSessionChange(session);
  const { suspect, boards } = session.hands;
  const all = suspect.length > 1 && suspect.length === boards.length;
  return (
    <Task kind="urgent">
      <h3>The deals may be wrong{!all && ` for ${boardsInWords(suspect)}`}</h3>
      <p>
        Most of the leads are not in the leader’s hand.{" "}
        {all ? "Is this tonight’s file?" : "Compare the cards in the board with the record."} Until
        you decide, tables are not warned or shown these hands.
      </p>
      <div class="buttons">
        <a
          class="button"
          href={all ? session.link("hands") : session.link("hands", suspect[0] ?? 1)}
        >
          {all ? "Load other deals" : `See board ${suspect[0]}`}
        </a>
        <ActionButton run={() => change(session.api.post("/deals/vouch"), "The deals stand.")}>
          They are right
        </ActionButton>
      </div>
    </Task>
  );
}
