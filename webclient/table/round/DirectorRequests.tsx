/** Starts a request for the director to correct a result, and shows what has become of it. */
import type { Api } from "../../shared/api";
import { t } from "../../shared/language/translate";
import type { TableState } from "../state/tableState";
import { words } from "../words";

type Round = Api["RoundView"];
type Due = Api["DueBoard"];

export const correctableBoards = (state: TableState, round: Round) =>
  round.boards.filter((due) => state.status(round, due) !== "due" && !due.barred);

/** Opens a board's entry from the start, as a correction. */
export function enterAgain(state: TableState, round: Round, due: Due): void {
  const place = { round: round.round, board: due.board };
  state.saveDraft(round, due, {});
  state.go({ name: "entry", ...place, step: "contract", correcting: true });
}

/**
 * Shows each correction that the director has declined, and each board whose score is in doubt
 * although its players have moved on. A notice stays until somebody dismisses it.
 */
export function DirectorNotices({ state }: { state: TableState }) {
  const notice = (id: string, text: string) =>
    !state.isDismissed(id) && (
      <p key={id} class="notice announcement" role="status">
        <button onClick={() => state.dismiss(id)}>{words.seen}</button>
        {text}
      </p>
    );
  const hasLeft = ({ round }: Round) => !state.isTablet && round < state.round.round;
  return (
    <>
      {state.seated.rounds.map((round) =>
        round.boards.map(({ board, revision, done, declined, referred }) => [
          declined &&
            notice(
              `declined ${revision}`,
              t("The director has not accepted the correction for board {board}.", { board }),
            ),
          done &&
            referred &&
            hasLeft(round) &&
            notice(
              `referred ${revision}`,
              t("The director has a second entry for board {board}.", { board }),
            ),
        ]),
      )}
    </>
  );
}
