/** Warns that a lead is not in the leader's hand, and lets an entry be moved to another board. */
import type { Api } from "../../shared/api";
import { CardMark, ContractMark } from "../../shared/Contract";
import type { TableState } from "../state/tableState";
import { draftOf } from "./draft";
import { Page } from "../Page";
import { enterAgain } from "../round/DirectorRequests";
import { words } from "../words";

interface Props {
  state: TableState;
  due: Api["DueBoard"];
  warning: Api["LeadWarning"];
}

/** Asks the table what was wrong with the entry. The result stands meanwhile. */
export function LeadWarning({ state, due, warning: { entered, leader, fix } }: Props) {
  if (entered.kind !== "played") return null;
  const { round } = state;
  const place = { round: round.round, board: due.board };
  const dismiss = () => state.dismiss(`lead ${due.revision}`);
  const option = (text: string, then: () => void, help?: string) => (
    <button class="option" onClick={then}>
      <b>{text}</b>
      {help}
    </button>
  );
  const again = () => enterAgain(state, round, due);
  const correct = (outcome: Api["PlayedJson"]) => () => {
    dismiss();
    state.sendResult(round, due, outcome, { correction: true });
  };
  return (
    <Page state={state} board={due} tapGuard title={words.leadDoesNotFit}>
      <p class="notice" role="alert">
        {words.youEntered} <ContractMark contract={entered.contract} />{" "}
        {words.by(words.seat[entered.declarer])}, {words.didNotHold(words.seat[leader])}{" "}
        <CardMark card={entered.lead ?? ""} />.
      </p>
      {option(words.differentBoard, () => state.go({ name: "other board", ...place }))}
      {fix?.kind === "played" &&
        option(words.wasDeclarer(words.seat[fix.declarer]), correct(fix), words.directorDecides)}
      {option(words.somethingElse, again, words.enterAgain)}
      {option(words.leaveIt, dismiss)}
    </Page>
  );
}

interface OtherBoardProps {
  state: TableState;
  round: Api["RoundView"];
  due: Api["DueBoard"];
}

/** Moves a draft, or a result whose lead does not fit, to another board. Both sides confirm it. */
export function ChooseOtherBoard({ state, round, due }: OtherBoardProps) {
  const entered = state.resultOf(due.board)?.warning?.entered;
  const others = state.outstanding(round).filter((each) => each !== due);
  const choose = (other: Api["DueBoard"]) => {
    const draft =
      entered?.kind === "played"
        ? { ...draftOf(entered), insteadOf: due.board }
        : { ...state.draft(round, due.board), confirmed: false };
    state.saveDraft(round, due, {});
    state.saveDraft(round, other, draft);
    state.go({ name: "entry", round: round.round, board: other.board, step: "first side" });
  };
  const back = <button onClick={() => history.back()}>{words.back}</button>;
  return (
    <Page state={state} round={round} board={due} title={words.whichWasPlayed} foot={back}>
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
