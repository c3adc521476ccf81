/** Adds recording to the screens of a tablet or a player's phone. */
import { type Api, post } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { draftOf } from "../entry/draft";
import { Page } from "../Page";
import type { TableState } from "../state/tableState";
import { useIdleTablet } from "./idleTablet";
import { recorderView, refreshRecorderView } from "./localRecordings";
import { BoardRecording, BoardsToRecord, statusOf } from "./RecordedBoards";
import { type RecorderPlace, recordingOn, useRecordingSync } from "./recorderPlace";
import type { Outcome } from "./recordRules";
import { recordWords } from "./words";
import { words } from "../words";

type Props = { state: TableState };

function placeOf(state: TableState): RecorderPlace {
  const { round, session } = state;
  const view = recorderView();
  const confirm = (board: number, outcome: Outcome) => {
    const due = round.boards.find((each) => each.board === board);
    if (!due) return;
    const draft = outcome.kind === "played" ? draftOf(outcome) : { passed: true };
    const noLead = state.view.settings.lead === "off" && { lead: undefined };
    state.saveDraft(round, due, { ...draft, ...noLead, recorded: true });
    state.go({ name: "entry", round: round.round, board, step: "first side" });
  };
  return {
    at: { session, table: round.table, round: round.round },
    boards: round.boards.map((due) => ({ ...due, done: state.status(round, due) !== "due" })),
    view: view?.round === round.round && !state.hasForgottenRound ? view : undefined,
    header: { state },
    open: (board) => state.go({ name: "record", round: round.round, chosen: board }),
    confirm,
  };
}

/** Draws nothing. It keeps the recordings in step with the server, whichever screen is shown. */
export function RecordingSync({ state }: Props) {
  useRecordingSync(state.session, state.round.round || undefined);
  useIdleTablet(state);
  return null;
}

export function RecordScreen({ state, chosen }: Props & { chosen?: number }) {
  const place = placeOf(state);
  const board = place.boards.find((each) => each.board === chosen);
  if (board) return <BoardRecording key={chosen} place={place} board={board} />;
  const back = <button onClick={state.home}>{words.back}</button>;
  return (
    <Page state={state} title={recordWords.whichBoard} foot={back}>
      <BoardsToRecord place={place} />
      {place.view?.kibitzers
        .filter((each) => each.accepted)
        .map((each) => (
          <KibitzerAnswer key={each.id} state={state} kibitzer={each} />
        ))}
    </Page>
  );
}

/** Shows what needs the table now: a recorded result, a record to carry on, or a new kibitzer. */
export function RecordingNotices({ state }: Props) {
  const place = placeOf(state);
  return (
    <>
      {place.boards.map((each) => {
        const { board, done } = each;
        const offer = recordingOn(place, board)?.offer;
        if (
          offer &&
          offer.kind !== "points" &&
          !done &&
          !state.draft(state.round, board).confirmed
        ) {
          return (
            <button
              key={board}
              class="option offered"
              onClick={() => place.confirm?.(board, offer)}
            >
              <b>{recordWords.offered(board)}</b>
              {recordWords.offeredHelp}
            </button>
          );
        }
        return (
          statusOf({ place, board: each }) === "begun" && (
            <button key={board} class="option offered" onClick={() => place.open(board)}>
              <b>{recordWords.carryOn(board)}</b>
            </button>
          )
        );
      })}
      {place.view?.kibitzers
        .filter((each) => !each.accepted)
        .map((each) => (
          <KibitzerAnswer key={each.id} state={state} kibitzer={each} />
        ))}
    </>
  );
}

export function RecordButton({ state }: Props) {
  if (state.seated.trust === "waiting" || !state.toPlay(state.round).length) return null;
  if (state.hasShownMove) return <p class="quiet">{recordWords.afterMove}</p>;
  return (
    <button class="wide" onClick={() => placeOf(state).open()}>
      {recordWords.record}
    </button>
  );
}

function KibitzerAnswer({ state, kibitzer }: Props & { kibitzer: Api["KibitzerView"] }) {
  const attempt = useAttempt();
  const { id, number, accepted } = kibitzer;
  const answer = (accept: boolean) => () =>
    attempt.run(() =>
      post("/table/kibitzer/answer", { session: state.session, kibitzer: id, accept }).then(
        refreshRecorderView,
      ),
    );
  if (accepted) {
    return (
      <>
        <button class="link" onClick={answer(false)}>
          {recordWords.removeKibitzer(number)}
        </button>
        <ProblemNotice problem={attempt.problem} />
      </>
    );
  }
  return (
    <div class="card stack" role="group" aria-label={recordWords.kibitzer(number)}>
      <p>{recordWords.asks(number)}</p>
      <div class="buttons">
        <button onClick={answer(true)}>{words.yes}</button>
        <button onClick={answer(false)}>{words.no}</button>
      </div>
      <ProblemNotice problem={attempt.problem} />
    </div>
  );
}
