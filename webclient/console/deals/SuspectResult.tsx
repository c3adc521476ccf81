/**
 * Asks the director about a result that does not fit its deal, or deals that do not fit the leads.
 */
import type { Api } from "../../shared/api";
import { tRich } from "../../shared/language/rich";
import { t, tPlural } from "../../shared/language/translate";
import { words } from "../../shared/words";
import { ActionButton } from "../core/Controls";
import { useSaved } from "../core/live";
import { Task } from "../core/Tasks";
import { ResultMark } from "../results/ResultLine";
import type { SessionProps, CurrentSession } from "../sessions/currentSession";
import { numberedPhrases } from "../core/wording/numberedPhrases";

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
  if (fix?.kind !== "played" || outcome.kind !== "played") return t("Give it to the other side");
  return fix.declarer === outcome.declarer
    ? tPlural("Make it {count} trick", "Make it {count} tricks", fix.tricks)
    : t("Make {seat} declarer", { seat: words.seat[fix.declarer] });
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
        {/* Translators: {where} names a result, such as "Board 5 at table 2". */}
        {tRich("<link>{where}</link> may be wrong.", {
          where,
          link: (text) => (
            <a href={session.link("boards", board, ns)}>
              <b>{text}</b>
            </a>
          ),
        })}{" "}
        {reason}
      </p>
      <p>
        {tRich("Entered: {result}", { result: <ResultMark outcome={outcome} score={score} /> })}
        {fix && <br />}
        {fix &&
          tRich("Perhaps: {result}", { result: <ResultMark outcome={fix} score={fix_score} /> })}
      </p>
      <div class="buttons">
        {fix && (
          <ActionButton
            run={() =>
              change(
                session.api.post("/results", { ...play, outcome: fix }),
                // Translators: {where} names a result, such as "Board 5 at table 2".
                t("{where} is corrected.", { where }),
              )
            }
          >
            {fixInWords(doubt)}
          </ActionButton>
        )}
        <ActionButton
          run={() =>
            change(
              session.api.post("/doubts/accept", play),
              // Translators: {where} names a result, such as "Board 5 at table 2".
              t("{where} stands as entered.", { where }),
            )
          }
        >
          {t("It is right as entered")}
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
      <h3>
        {all
          ? t("The deals may be wrong")
          : t("The deals may be wrong for {boards}", {
              boards: numberedPhrases.boardsSpanned(suspect),
            })}
      </h3>
      <p>
        {t("Most of the leads are not in the leader’s hand.")}{" "}
        {all ? t("Is this tonight’s file?") : t("Compare the cards in the board with the record.")}{" "}
        {t("Until you decide, tables are not warned or shown these hands.")}
      </p>
      <div class="buttons">
        <a
          class="button"
          href={all ? session.link("hands") : session.link("hands", suspect[0] ?? 1)}
        >
          {all ? t("Load other deals") : t("See board {board}", { board: suspect[0] ?? 1 })}
        </a>
        <ActionButton run={() => change(session.api.post("/deals/vouch"), t("The deals stand."))}>
          {t("They are right")}
        </ActionButton>
      </div>
    </Task>
  );
}
