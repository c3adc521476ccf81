/** Lists a round's boards for recording, and begins, resumes or takes over the record of one. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Api, newKey, post } from "../../shared/api";
import { OutcomeMark } from "../../shared/Contract";
import { ProblemNotice } from "../../shared/Form";
import { tRich } from "../../shared/language/rich";
import { useAttempt } from "../../shared/requests";
import { Page } from "../Page";
import { DealerAndVulnerability } from "../round/Boards";
import {
  discardRecording,
  DISPLACED,
  findRecording,
  isHidden,
  keepRecording,
  type LocalRecording,
  refreshRecorderView,
} from "./localRecordings";
import { Recorder } from "./Recorder";
import { Extent, Option } from "./RecorderOptions";
import { type Board, type RecorderPlace, recordingOn } from "./recorderPlace";
import { extentOf, NOTHING_YET, outcomeOf } from "./recordRules";
import { recordWords } from "./words";
import { words } from "../words";

interface Props {
  place: RecorderPlace;
  board: Board;
}

type Status = keyof typeof recordWords.status;

/** Whether another device has taken the board over, or began it first. */
function isDisplaced({ sent, saved, refusal }: LocalRecording, known?: Api["BoardRecording"]) {
  const isAnothers = known && known.run !== sent.run && known.run !== sent.replaces;
  return refusal?.status === DISPLACED || Boolean(saved && isAnothers);
}

export function statusOf({ place, board }: Props): Status | undefined {
  const opened = findRecording({ ...place.at, board: board.board });
  const local = opened?.sent.number ? opened : undefined;
  const known = recordingOn(place, board.board);
  if (local?.refusal || (local && isDisplaced(local, known))) return "refused";
  if (local) return local.sent.finished ? "unsent" : "begun";
  const isOwnButHidden = known?.number && !known.record;
  if (isOwnButHidden || isHidden({ ...place.at, board: board.board })) return "hidden";
  if (known) return known.finished ? "recorded" : known.record ? "begun" : "elsewhere";
  return board.done ? "played" : undefined;
}

export function BoardsToRecord({ place }: { place: RecorderPlace }) {
  return (
    <div class="boards">
      {place.boards.map((board) => (
        <BoardToRecord key={board.board} place={place} board={board} />
      ))}
    </div>
  );
}

function BoardToRecord({ place, board }: Props) {
  const status = statusOf({ place, board });
  const local = findRecording({ ...place.at, board: board.board })?.sent;
  const offer = local?.finished ? outcomeOf(local.record) : recordingOn(place, board.board)?.offer;
  const isOwn = status === "begun" || status === "refused";
  return (
    <button
      class={!status || status === "begun" ? "option primary" : "option"}
      disabled={status === "unsent" || status === "hidden" || (board.done && !isOwn)}
      onClick={() => place.open(board.board)}
    >
      <b>{words.board(board.board)}</b>
      {status ? recordWords.status[status] : <DealerAndVulnerability due={board} />}
      {offer && !board.done && (
        <span class="award">
          {tRich("{result}, for the table to confirm", { result: <OutcomeMark outcome={offer} /> })}
        </span>
      )}
    </button>
  );
}

/** Shows the recorder's keys, or whatever has to be settled first. */
export function BoardRecording({ place, board }: Props) {
  const [startsAgain, setStartsAgain] = useState(false);
  const where = { ...place.at, board: board.board };
  const [local, known] = [findRecording(where), recordingOn(place, board.board)];
  const status = statusOf({ place, board });
  // The server has this device's own record, after a take-over or if its storage was cleared.
  useLayoutEffect(() => {
    if (local || isHidden(where) || !known?.record || !known.number) return;
    const { run, number, record } = known;
    keepRecording({ ...where, run, number, record, ...FRESH }, number);
  });
  // Nothing is sent until the first tap, so a board that is only looked at stays free for others.
  useLayoutEffect(
    () => () => {
      if (findRecording(where)?.sent.number === 0) discardRecording(where);
    },
    // eslint-disable-next-line hooks/exhaustive-deps -- only when the board is left
    [],
  );
  // Taps tell no other screen, so the other device's record may have grown.
  useEffect(() => void refreshRecorderView(), [status]);
  if (status === "hidden") return <HiddenRecording {...{ place, board }} />;
  if (local && status === "refused") return <RefusedRecording {...{ place, board, local }} />;
  if (local && !local.sent.finished)
    return <Recorder {...{ place, board }} record={local.sent.record} />;
  if (!status || (startsAgain && known?.may_start_again && !local)) {
    const begin = (witnesses: string[]) => {
      const start = { run: newKey(), number: 0, record: NOTHING_YET };
      const replaced = { replaces: known?.run ?? null, replaces_saved: Boolean(known?.finished) };
      keepRecording({ ...where, ...FRESH, ...start, ...replaced, witnesses });
      setStartsAgain(false);
    };
    return <WhoIsHere place={place} board={board} begin={begin} />;
  }
  return <OthersRecording {...{ place, board }} startAgain={() => setStartsAgain(true)} />;
}

const FRESH = { finished: false, witnesses: [], replaces: null, replaces_saved: false };

/** Whether each device is at the table, by round and id. It is asked once in each round. */
const answers: Record<string, boolean> = {};

/** Asks about each device that has not been vouched for, since it may only claim to be here. */
function WhoIsHere({ place, board, begin }: Props & { begin: (witnesses: string[]) => void }) {
  const [, setAnswered] = useState<string>();
  const company = place.view?.company ?? [];
  const keyOf = ({ id }: Api["Companion"]) => `${place.at.round} ${id}`;
  const unknown = company.find((each) => !each.proven && !(keyOf(each) in answers));
  useLayoutEffect(() => {
    if (!unknown) begin(company.filter((e) => e.proven || answers[keyOf(e)]).map((e) => e.id));
  });
  if (!unknown) return null;
  const answer = (isHere: boolean) => () => {
    answers[keyOf(unknown)] = isHere;
    setAnswered(unknown.id);
  };
  const foot = [
    <button onClick={answer(false)}>{words.no}</button>,
    <button class="primary" onClick={answer(true)}>
      {words.yes}
    </button>,
  ];
  const title = recordWords.isHere(unknown.name);
  return (
    <Page key={unknown.id} {...place.header} board={board} title={title} foot={foot}>
      <p>{recordWords.isHereHelp(unknown.scores)}</p>
    </Page>
  );
}

function HiddenRecording({ place, board }: Props) {
  const foot = <button onClick={() => place.open()}>{words.back}</button>;
  return <Page {...place.header} board={board} title={recordWords.status.hidden} foot={foot} />;
}

/** Says what is lost by replacing the record that the server has. */
function Discarded({ known: { finished, extent } }: { known: Api["BoardRecording"] }) {
  return (
    <>
      {recordWords.discardsOther} <Extent {...{ finished, extent }} />
    </>
  );
}

function OthersRecording({ place, board, startAgain }: Props & { startAgain: () => void }) {
  const attempt = useAttempt();
  const known = recordingOn(place, board.board);
  const { session, round } = place.at;
  const takeOver = () =>
    attempt.run(() =>
      post("/table/recording/take-over", { session, round, board: board.board }).finally(
        refreshRecorderView,
      ),
    );
  const isUnderWay = statusOf({ place, board }) === "elsewhere";
  return (
    <Page
      {...place.header}
      board={board}
      title={isUnderWay ? recordWords.takeOverTitle : recordWords.recordedTitle}
      foot={<button onClick={() => place.open()}>{words.back}</button>}
    >
      <ProblemNotice problem={attempt.problem} />
      {known?.may_take_over ? (
        <Option text={recordWords.takeOver} help={recordWords.takeOverHelp} choose={takeOver} />
      ) : (
        isUnderWay && !board.done && <p>{recordWords.cannotTakeOver}</p>
      )}
      {known?.may_start_again && (
        <Option
          text={recordWords.startAgain}
          help={<Discarded known={known} />}
          choose={startAgain}
        />
      )}
    </Page>
  );
}

function RefusedRecording({ place, board, local }: Props & { local: LocalRecording }) {
  const known = recordingOn(place, board.board);
  const discard = () => {
    place.open();
    discardRecording(local.sent);
  };
  const insist = () =>
    keepRecording({
      ...local.sent,
      run: newKey(),
      replaces: known?.run ?? null,
      replaces_saved: false,
    });
  return (
    <Page
      {...place.header}
      board={board}
      tapGuard
      title={recordWords.refusedTitle}
      foot={<button onClick={() => place.open()}>{words.back}</button>}
    >
      <p class="notice" role="alert">
        {local.refusal?.message ?? recordWords.displaced(board.board)}
      </p>
      {isDisplaced(local, known) && known?.finished && (
        <p>
          {recordWords.otherStays} <Extent finished extent={known.extent} />
        </p>
      )}
      <Option
        text={recordWords.discardMine}
        help={<Extent extent={extentOf(local.sent.record)} finished={local.sent.finished} own />}
        choose={discard}
      />
      {isDisplaced(local, known) && known?.may_start_again && !known.finished && (
        <Option text={recordWords.useMine} help={<Discarded known={known} />} choose={insist} />
      )}
    </Page>
  );
}
