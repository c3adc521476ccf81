/** What a table can ask of the director: a correction, or a score for a board with no time. */
import type { ComponentChildren } from "preact";
import type { Api } from "../../shared/api";
import { OutcomeMark } from "../../shared/Contract";
import { words } from "../../shared/words";
import type { Desk } from "../state/tableState";
import { Page } from "../Page";

type Round = Api["RoundView"];
type Due = Api["DueBoard"];

export const correctable = (desk: Desk, round: Round) =>
  round.boards.filter((due) => desk.status(round, due) !== "due" && !due.barred);

function enterAgain(desk: Desk, round: Round, due: Due): void {
  const place = { round: round.round, board: due.board };
  desk.keep(round, due, {});
  desk.go({ name: "entry", ...place, step: "contract", correcting: true });
}

export function Correct({ desk }: { desk: Desk }) {
  const about = (round: Round, due: Due) => {
    const { entered } = desk.entries(round, due);
    return (
      <>
        {entered && <OutcomeMark outcome={entered} />}
        {desk.hasAsked(round, due) && <span class="quiet">{words.withDirector}</span>}
      </>
    );
  };
  const choose = (round: Round, due: Due) =>
    desk.hasAsked(round, due)
      ? desk.go({ name: "traveller", round: round.round, board: due.board })
      : enterAgain(desk, round, due);
  return (
    <WhichBoard
      desk={desk}
      help={words.correctHelp}
      none={words.nothingEntered}
      boards={(round) => correctable(desk, round)}
      about={about}
      choose={choose}
    />
  );
}

/** A request for a correction, which can be replaced or withdrawn until the director answers. */
export function Asked({ desk, round, due }: { desk: Desk; round: Round; due: Due }) {
  const { entered, requested } = desk.entries(round, due);
  const line = (label: string, outcome?: Api["AfterBoard"]["entered"] | null) =>
    outcome && (
      <p class="card line">
        <span class="quiet">{label}</span>
        <b>
          <OutcomeMark outcome={outcome} />
        </b>
      </p>
    );
  return (
    <>
      {line(words.entered, entered)}
      {line(words.askedFor, requested)}
      <div class="buttons">
        <button onClick={() => enterAgain(desk, round, due)}>{words.changeRequest}</button>
        <button onClick={() => desk.withdraw(round, due)}>{words.withdrawRequest}</button>
      </div>
    </>
  );
}

/** The director's refusal of a correction stays in view until somebody has read it. */
export function Declined({ desk }: { desk: Desk }) {
  const notice = (due: Due) => `declined ${due.revision}`;
  const unread = (due: Due) => due.declined && !desk.hasHeeded(notice(due));
  return (
    <>
      {desk.seated.rounds.map((round) =>
        round.boards.filter(unread).map((due) => (
          <p key={due.board} class="notice announcement" role="status">
            <button onClick={() => desk.heed(notice(due))}>{words.seen}</button>
            {words.declined(due.board)}.
          </p>
        )),
      )}
    </>
  );
}

export function NoTime({ desk }: { desk: Desk }) {
  return (
    <WhichBoard
      desk={desk}
      help={words.noTimeHelp}
      none={words.nothingLeft}
      boards={(round) => desk.toPlay(round)}
      choose={(round, { board }) => desk.noTime(round, board)}
    />
  );
}

interface WhichProps {
  desk: Desk;
  help: string;
  none: string;
  boards: (round: Round) => Due[];
  about?: (round: Round, due: Due) => ComponentChildren;
  choose: (round: Round, due: Due) => void;
}

/** From this round, and the last one before it that had boards. */
function WhichBoard({ desk, help, none, boards, about, choose }: WhichProps) {
  const earlier = desk.seated.rounds.slice(0, Math.max(0, desk.round.round - 1));
  const rounds = [desk.round, ...earlier.filter((each) => each.boards.length).slice(-1)];
  const back = <button onClick={desk.home}>{words.back}</button>;
  return (
    <Page key={help} desk={desk} title={words.whichBoard} foot={back}>
      <p>{rounds.some((round) => boards(round).length) ? help : none}</p>
      {rounds.map((round) =>
        boards(round).map((due) => (
          <button key={due.board} class="option" onClick={() => choose(round, due)}>
            <b>{words.missingEarlier(due.board, round.round)}</b>
            {about?.(round, due)}
          </button>
        )),
      )}
    </Page>
  );
}
