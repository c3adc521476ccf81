/**
 * Lets the players confirm, or dispute, a result that was entered on another device at the table.
 */
import { type Api, post } from "../../shared/api";
import { ContractBy } from "../../shared/Contract";
import { ProblemNotice } from "../../shared/Form";
import { t } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import type { TableState } from "../state/tableState";
import { isSameResult, outcomeOf } from "./draft";
import type { OpponentsEntry } from "./entryToConfirm";
import { recordAgreedOutcome } from "../state/outbox";
import "./otherDeviceEntry.css";
import { Page } from "../Page";
import { Score, Summary } from "./Summary";
import { sync } from "../state/sync";
import { words } from "../words";
import { laterWords } from "../laterWords";

/**
 * Asks this side to confirm the opponents' entry. If this phone has a different draft, both are
 * shown, so that the draft is never replaced without warning.
 */
export function OtherDeviceEntry({
  state,
  id,
  due,
  outcome,
}: OpponentsEntry & { state: TableState }) {
  const { round } = state;
  const own = outcomeOf(state.draft(round, due.board));
  if (own && !isSameResult(own, outcome)) {
    return (
      <Page key="differ" state={state} board={due} tapGuard title={<WhichIsRight />}>
        <p class="notice above-choices" role="alert">
          {laterWords.twoEntries(due.board)}
        </p>
        <EntryChoice own due={due} outcome={own} choose={() => state.dismiss(id)} />
        <EntryChoice due={due} outcome={outcome} choose={() => state.saveDraft(round, due, {})} />
      </Page>
    );
  }
  const seat = words.confirmer[state.ownSide(round)];
  const foot = [
    <button onClick={() => state.dismiss(id)}>{words.no}</button>,
    <button class="primary" onClick={() => state.sendResult(round, due, outcome)}>
      {words.confirms(seat)}
    </button>,
  ];
  return (
    <Page
      key="confirm"
      state={state}
      board={due}
      keypad
      tapGuard
      title={words.check(seat)}
      foot={foot}
    >
      <p class="notice">{t("Your opponents’ entry")}</p>
      <Summary due={due} outcome={outcome} asksLead={state.view.settings.lead !== "off"} />
    </Page>
  );
}

/** Asks which of two confirmed entries for a board is right. The first stands meanwhile. */
export function Dispute({ state, dispute }: { state: TableState; dispute: Api["DisputeView"] }) {
  const attempt = useAttempt();
  const { round, boards } = state.round;
  const due = boards.find((each) => each.board === dispute.board);
  const choose = (choice: Api["SecondEntryChoice"]) => () =>
    attempt.run(async () => {
      const { session } = state;
      await post("/table/dispute", { session, dispute: dispute.id, choice }).finally(sync);
      const chosen = choice === "director" ? undefined : dispute[choice];
      if (chosen?.kind === "played" || chosen?.kind === "passed_out")
        recordAgreedOutcome({ session, round, board: dispute.board }, chosen);
    });
  if (!due) return null;
  const { first, second, own_is_first } = dispute;
  const foot = <button onClick={choose("director")}>{t("Let the director decide")}</button>;
  return (
    <Page state={state} board={due} tapGuard title={<WhichIsRight />} foot={foot}>
      <p class="notice above-choices" role="alert">
        {dispute.insists
          ? t("Now choose the same one on the other device.")
          : laterWords.twoEntries(due.board)}
      </p>
      <EntryChoice own={own_is_first} due={due} outcome={first} choose={choose("first")} />
      <EntryChoice own={!own_is_first} due={due} outcome={second} choose={choose("second")} />
      <ProblemNotice problem={attempt.problem} />
    </Page>
  );
}

const WhichIsRight = () => <span class="choices-title">{laterWords.whichIsRight}</span>;

interface EntryChoiceProps {
  own?: boolean;
  due: Api["DueBoard"];
  outcome: Api["DisputeView"]["first"];
  choose: () => void;
}

function EntryChoice({ own, due, outcome, choose }: EntryChoiceProps) {
  return (
    <button class="option entry-choice" onClick={choose}>
      <span class="quiet">{own ? t("On this device") : t("On the other device")}</span>
      {outcome.kind === "played" ? (
        <>
          <b>
            <ContractBy contract={outcome.contract} declarer={outcome.declarer} />,{" "}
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
