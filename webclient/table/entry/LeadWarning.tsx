/** A lead that is not in the leader's hand, and an entry that was made for the wrong board. */
import type { Api } from "../../shared/api";
import { CardMark, ContractMark } from "../../shared/Contract";
import { words } from "../../shared/words";
import type { Desk } from "../state/tableState";
import { draftOf } from "./draft";
import { Page } from "../Page";

interface Props {
  desk: Desk;
  due: Api["DueBoard"];
  warning: Api["LeadWarning"];
}

/** The result stands meanwhile. */
export function LeadWarning({ desk, due, warning: { entered, leader, fix } }: Props) {
  if (entered.kind !== "played") return null;
  const { round } = desk;
  const place = { round: round.round, board: due.board };
  const heed = () => desk.heed(`lead ${due.revision}`);
  const option = (text: string, then: () => void, help?: string) => (
    <button class="option" onClick={then}>
      <b>{text}</b>
      {help}
    </button>
  );
  const again = () => {
    desk.keep(round, due, {});
    desk.go({ name: "entry", ...place, step: "contract", correcting: true });
  };
  const correct = (outcome: Api["PlayedJson"]) => () => {
    heed();
    desk.send(round, due, outcome, { correction: true });
  };
  return (
    <Page desk={desk} board={due} patient title={words.leadDoesNotFit}>
      <p class="notice" role="alert">
        {words.youEntered} <ContractMark contract={entered.contract} />{" "}
        {words.by(words.seat[entered.declarer])}, {words.didNotHold(words.seat[leader])}{" "}
        <CardMark card={entered.lead ?? ""} />.
      </p>
      {option(words.differentBoard, () => desk.go({ name: "other board", ...place }))}
      {fix?.kind === "played" &&
        option(words.wasDeclarer(words.seat[fix.declarer]), correct(fix), words.directorDecides)}
      {option(words.somethingElse, again, words.enterAgain)}
      {option(words.leaveIt, heed)}
    </Page>
  );
}

interface OtherBoardProps {
  desk: Desk;
  round: Api["RoundView"];
  due: Api["DueBoard"];
}

/** Moves a draft, or a result whose lead does not fit, to another board. Both sides confirm it. */
export function OtherBoard({ desk, round, due }: OtherBoardProps) {
  const entered = desk.after(due.board)?.warning?.entered;
  const others = desk.outstanding(round).filter((each) => each !== due);
  const choose = (other: Api["DueBoard"]) => {
    const draft =
      entered?.kind === "played"
        ? { ...draftOf(entered), insteadOf: due.board }
        : { ...desk.draft(round, due.board), confirmed: false };
    desk.keep(round, due, {});
    desk.keep(round, other, draft);
    desk.go({ name: "entry", round: round.round, board: other.board, step: "first side" });
  };
  const back = <button onClick={() => history.back()}>{words.back}</button>;
  return (
    <Page desk={desk} round={round} board={due} title={words.whichWasPlayed} foot={back}>
      {others.map((other) => (
        <button key={other.board} class="option" onClick={() => choose(other)}>
          <b>{words.board(other.board)}</b>
          {words.dealer(words.seat[other.dealer])} · {words.vulnerable[other.vulnerable]}
        </button>
      ))}
      <p>{others.length ? words.ifNotListed : words.noOtherBoard}</p>
    </Page>
  );
}
