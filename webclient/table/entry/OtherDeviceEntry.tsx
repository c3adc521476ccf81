/** Agreeing on a result with another device at the table. */
import { type Api, post } from "../../shared/api";
import { ContractMark } from "../../shared/Contract";
import { ProblemNotice } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { words } from "../../shared/words";
import type { Desk } from "../state/tableState";
import { isSameResult, outcomeOf } from "./draft";
import { keepAgreed } from "../state/outbox";
import { Page } from "../Page";
import { Score, Summary } from "./Summary";
import { sync } from "../state/sync";

type Outcome = Api["ResultEntry"]["outcome"];

interface Offer {
  id: string;
  due: Api["DueBoard"];
  outcome: Outcome;
}

/** An entry that the other side has confirmed on its own device, and that awaits this side. */
export function offerToConfirm(desk: Desk): Offer | undefined {
  for (const { board, outcome } of desk.live.to_confirm) {
    const due = desk.outstanding(desk.round).find((each) => each.board === board);
    const id = `offer ${board} ${JSON.stringify(outcome)}`;
    if (due && outcome.kind !== "points" && !desk.hasHeeded(id)) return { id, due, outcome };
  }
}

/** It never takes the place of this phone's own entry unannounced: if they differ, both are shown. */
export function ToConfirm({ desk, id, due, outcome }: Offer & { desk: Desk }) {
  const { round } = desk;
  const own = outcomeOf(desk.draft(round, due.board));
  if (own && !isSameResult(own, outcome)) {
    return (
      <Page key="differ" desk={desk} board={due} patient title={words.whichIsRight}>
        <p class="notice" role="alert">
          {words.twoEntries(due.board)}
        </p>
        <Option own due={due} outcome={own} choose={() => desk.heed(id)} />
        <Option due={due} outcome={outcome} choose={() => desk.keep(round, due, {})} />
      </Page>
    );
  }
  const seat = words.confirmer[desk.ownSide(round)];
  const foot = [
    <button onClick={() => desk.heed(id)}>{words.no}</button>,
    <button class="primary" onClick={() => desk.send(round, due, outcome)}>
      {words.confirms(seat)}
    </button>,
  ];
  return (
    <Page
      key="confirm"
      desk={desk}
      board={due}
      keypad
      patient
      title={words.check(seat)}
      foot={foot}
    >
      <p class="notice">{words.fromOpponents}</p>
      <Summary due={due} outcome={outcome} asksLead={desk.view.settings.lead !== "off"} />
    </Page>
  );
}

/** Both entries have been confirmed and sent, and the first stands meanwhile. */
export function Dispute({ desk, dispute }: { desk: Desk; dispute: Api["DisputeView"] }) {
  const attempt = useAttempt();
  const { round, boards } = desk.round;
  const due = boards.find((each) => each.board === dispute.board);
  const choose = (choice: Api["Choice"]) => () =>
    attempt.run(async () => {
      const { session } = desk;
      await post("/table/dispute", { session, dispute: dispute.id, choice }).finally(sync);
      const chosen = choice === "director" ? undefined : dispute[choice];
      if (chosen?.kind === "played" || chosen?.kind === "passed_out")
        keepAgreed({ session, round, board: dispute.board }, chosen);
    });
  if (!due) return null;
  const { first, second, own_is_first } = dispute;
  const foot = <button onClick={choose("director")}>{words.letDirectorDecide}</button>;
  return (
    <Page desk={desk} board={due} patient title={words.whichIsRight} foot={foot}>
      <p class="notice" role="alert">
        {dispute.insists ? words.chooseOnOther : words.twoEntries(due.board)}
      </p>
      <Option own={own_is_first} due={due} outcome={first} choose={choose("first")} />
      <Option own={!own_is_first} due={due} outcome={second} choose={choose("second")} />
      <ProblemNotice problem={attempt.problem} />
    </Page>
  );
}

interface OptionProps {
  own?: boolean;
  due: Api["DueBoard"];
  outcome: Api["DisputeView"]["first"];
  choose: () => void;
}

function Option({ own, due, outcome, choose }: OptionProps) {
  return (
    <button class="option" onClick={choose}>
      <span class="quiet">{own ? words.onThisDevice : words.onOtherDevice}</span>
      {outcome.kind === "played" ? (
        <>
          <b>
            <ContractMark contract={outcome.contract} /> {words.by(words.seat[outcome.declarer])},{" "}
            {words.tricks(outcome.tricks)}
          </b>
          <Score due={due} outcome={outcome} />
        </>
      ) : (
        <b>{words.passedOut}</b>
      )}
    </button>
  );
}
