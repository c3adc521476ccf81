/** A result that looks wrong, and deals that do. */
import { type Api, post } from "../../shared/api";
import { spans, words } from "../../shared/words";
import { Action } from "../core/Controls";
import { useSaved } from "../core/live";
import { ResultMark } from "../results/ResultLine";
import type { Props, Shown } from "../sessions/currentSession";

export const boardsInWords = (boards: number[]) =>
  `board${boards.length > 1 ? "s" : ""} ${spans(boards)}`;

/** Makes a change, and offers to undo it. */
export function useChange(session: Shown) {
  const saved = useSaved();
  return async (route: string, body: unknown, text: string) => {
    const { id } = await post<Api["Created"]>(`${session.path}/${route}`, body);
    saved({
      text,
      undo: session.closed || !id ? undefined : () => post(`${session.path}/undo`, { id }),
    });
  };
}

function fixInWords({ fix, outcome }: Api["DoubtView"]): string {
  if (fix?.kind !== "played" || outcome.kind !== "played") return "Give it to the other side";
  return fix.declarer === outcome.declarer
    ? `Make it ${words.tricks(fix.tricks)}`
    : `Make ${words.seat[fix.declarer]} declarer`;
}

export function Doubt({ session, doubt }: Props & { doubt: Api["DoubtView"] }) {
  const change = useChange(session);
  const { board, ns, ew, revision, where, reason, outcome, score, fix, fix_score } = doubt;
  const play = { board, ns, ew, saw: revision };
  return (
    <li class="stack">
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
        {fix && !session.closed && (
          <Action
            run={() => change("results", { ...play, outcome: fix }, `${where} is corrected.`)}
          >
            {fixInWords(doubt)}
          </Action>
        )}
        <Action run={() => change("doubts/accept", play, `${where} stands as entered.`)}>
          It is right as entered
        </Action>
      </div>
    </li>
  );
}

export function Suspect({ session }: Props) {
  const change = useChange(session);
  const { suspect, boards } = session.hands;
  const all = suspect.length > 1 && suspect.length === boards.length;
  return (
    <li class="urgent stack">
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
        <Action run={() => change("deals/vouch", null, "The deals stand.")}>They are right</Action>
      </div>
    </li>
  );
}
