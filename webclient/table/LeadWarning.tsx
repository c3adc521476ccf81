/** The lead is not in the leader's hand. The result stands meanwhile. */
import type { Api } from "../shared/api";
import { CardMark, ContractMark } from "../shared/Contract";
import { words } from "../shared/words";
import type { Desk } from "./desk";
import { Page } from "./Page";

interface Props {
  desk: Desk;
  due: Api["DueBoard"];
  warning: Api["LeadWarning"];
}

export function LeadWarning({ desk, due, warning: { entered, leader, fix } }: Props) {
  if (entered.kind !== "played") return null;
  const { round } = desk;
  const option = (text: string, help: string, then?: () => void, look = "option") => (
    <button
      class={look}
      onClick={() => {
        desk.heed(due);
        then?.();
      }}
    >
      <b>{text}</b>
      {help}
    </button>
  );
  const { board } = due;
  const again = () =>
    desk.go({ name: "entry", round: round.round, board, step: "contract", correcting: true });
  return (
    <Page desk={desk} board={due} patient title={words.whoDeclared}>
      <p class="notice" role="alert">
        {words.youEntered} <ContractMark contract={entered.contract} />{" "}
        {words.by(words.seat[entered.declarer])}, {words.didNotHold(words.seat[leader])}{" "}
        <CardMark card={entered.lead ?? ""} />.
      </p>
      {fix?.kind === "played" &&
        option(
          words.wasDeclarer(words.seat[fix.declarer]),
          words.directorDecides,
          () => desk.send(round, due, fix, true),
          "option primary",
        )}
      {option(words.wasDeclarer(words.seat[entered.declarer]), words.leaveIt)}
      {option(words.somethingElse, words.enterAgain, again)}
    </Page>
  );
}
