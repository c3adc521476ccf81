/** Entering one result, a step at a time. */
import type { ComponentChildren } from "preact";
import type { Api } from "../../shared/api";
import { ContractMark } from "../../shared/Contract";
import { words } from "../../shared/words";
import type { Desk } from "../state/tableState";
import {
  allowedStep,
  changed,
  contractOf,
  type Draft,
  nextStep,
  outcomeOf,
  type Step,
} from "./draft";
import { ContractKeys, LeadKeys, TrickKeys } from "./Keypads";
import { LetThemConfirm } from "../joining/OtherPhones";
import { Page } from "../Page";
import { Summary } from "./Summary";

interface Props {
  desk: Desk;
  round: Api["RoundView"];
  due: Api["DueBoard"];
  asked: Step;
  correcting?: boolean;
}

export function Entry({ desk, round, due, asked, correcting }: Props) {
  const leadRule = desk.view.settings.lead;
  const draft = desk.draft(round, due.board);
  const step = allowedStep(asked, draft, leadRule);
  const place = { round: round.round, board: due.board };
  const go = (to: Step) => desk.go({ name: "entry", ...place, step: to, correcting });
  const press = (change: Draft, advance = false) => {
    const after = changed(draft, change);
    const isFirstEntry = !correcting && !after.insteadOf;
    desk.keep(round, due, after, after.confirmed && isFirstEntry ? outcomeOf(after) : undefined);
    if (advance) go(nextStep(after, leadRule));
  };
  const clear = () => {
    desk.keep(round, due, {});
    desk.home();
  };
  const edit = (what: Step | "board") => {
    if (what !== "board") go(what);
    else desk.go(correcting ? { name: "correct" } : { name: "other board", ...place });
  };
  const frame = (backTo?: Step, last: ComponentChildren = <span />) => ({
    desk,
    round,
    board: due,
    keypad: true,
    foot: [
      <button onClick={backTo ? () => go(backTo) : desk.home}>{words.back}</button>,
      <button onClick={clear}>{words.clear}</button>,
      last,
    ],
  });
  const titled = (question: string) => (
    <>
      {question} <Bid draft={draft} />
    </>
  );
  const outcome = outcomeOf(draft);
  const summary = <Summary due={due} outcome={outcome} asksLead={leadRule !== "off"} edit={edit} />;
  const ownSide = desk.ownSide(round);

  switch (step) {
    case "contract": {
      const next = (
        <button
          class="primary"
          disabled={nextStep(draft, leadRule) === "contract"}
          onClick={() => press({}, true)}
        >
          {words.next}
        </button>
      );
      return (
        <Page key={step} {...frame(undefined, next)} title={titled(words.contract)}>
          <ContractKeys draft={draft} press={press} />
        </Page>
      );
    }
    case "lead": {
      const skip = (
        <button class="last" onClick={() => press({ lead: null, leadSuit: undefined }, true)}>
          {words.skip}
        </button>
      );
      return (
        <Page
          key={step}
          {...frame("contract", leadRule === "required" ? undefined : skip)}
          title={titled(words.lead)}
        >
          <LeadKeys draft={draft} press={press} />
        </Page>
      );
    }
    case "tricks":
      return (
        <Page
          key={step}
          {...frame(leadRule === "off" ? "contract" : "lead")}
          title={titled(words.howMany)}
        >
          <TrickKeys draft={draft} press={press} />
        </Page>
      );
    // The two confirming keys are in different places, so that one double tap cannot press both.
    case "first side": {
      const seat = words.confirmer[ownSide];
      const confirm = (
        <button class="primary" onClick={() => press({ confirmed: true }, true)}>
          {words.confirms(seat)}
        </button>
      );
      return (
        <Page
          key={step}
          {...frame(draft.passed ? "contract" : "tricks", confirm)}
          title={words.check(seat)}
        >
          {summary}
          <p class="quiet">{words.tapToChange}</p>
        </Page>
      );
    }
    case "second side": {
      const seat = words.confirmer[ownSide === "NS" ? "EW" : "NS"];
      const more = { correction: Boolean(correcting), instead_of: draft.insteadOf };
      return (
        <Page key={step} {...frame("first side")} title={words.check(seat)}>
          {summary}
          <button
            class="primary second-side"
            onClick={() => outcome && desk.send(round, due, outcome, more)}
          >
            {words.confirms(seat)}
          </button>
          {!correcting && !draft.insteadOf && <LetThemConfirm desk={desk} />}
        </Page>
      );
    }
  }
}

function Bid({ draft }: { draft: Draft }) {
  const contract = contractOf(draft);
  if (draft.passed || !contract) return null;
  return (
    <span class="whole">
      <ContractMark contract={contract} />{" "}
      {draft.declarer && words.by(words.seatLetter[draft.declarer])}
    </span>
  );
}
