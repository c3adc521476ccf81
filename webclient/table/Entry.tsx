/** Entering one result, a step at a time. */
import type { ComponentChildren } from "preact";
import type { Api } from "../shared/api";
import { CardMark, ContractMark, overtricks } from "../shared/Contract";
import { nsScore, sideScoring } from "../shared/scores";
import { words } from "../shared/words";
import type { Desk } from "./desk";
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
import { Page } from "./Page";
import { scoreTable } from "./sync";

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
  const go = (to: Step) =>
    desk.go({ name: "entry", round: round.round, board: due.board, step: to, correcting });
  const press = (change: Draft, advance = false) => {
    const after = changed(draft, change);
    desk.keep(round, due.board, after);
    if (advance) go(nextStep(after, leadRule));
  };
  const back = (to?: Step) => <button onClick={to ? () => go(to) : desk.home}>{words.back}</button>;
  const frame = { desk, round: round.round, board: due, keypad: true };
  const titled = (question: string) => (
    <>
      {question} <Bid draft={draft} />
    </>
  );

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
        <Page key={step} {...frame} title={titled(words.contract)} foot={[back(), next]}>
          <ContractKeys draft={draft} press={press} />
        </Page>
      );
    }
    case "lead": {
      const skip = leadRule !== "required" && (
        <button onClick={() => press({ lead: null, leadSuit: undefined }, true)}>
          {words.skip}
        </button>
      );
      return (
        <Page key={step} {...frame} title={titled(words.lead)} foot={[back("contract"), skip]}>
          <LeadKeys draft={draft} press={press} />
        </Page>
      );
    }
    case "tricks":
      return (
        <Page
          key={step}
          {...frame}
          title={titled(words.howMany)}
          foot={back(leadRule === "off" ? "contract" : "lead")}
        >
          <TrickKeys draft={draft} press={press} />
        </Page>
      );
    // The two confirming keys are in different places, so that one double tap cannot press both.
    case "north": {
      const confirm = (
        <button class="primary" onClick={() => press({ northConfirmed: true }, true)}>
          {words.northConfirms}
        </button>
      );
      return (
        <Page
          key={step}
          {...frame}
          title={words.northCheck}
          foot={[back(draft.passed ? "contract" : "tricks"), confirm]}
        >
          <Summary draft={draft} due={due} asksLead={leadRule !== "off"} edit={go} />
          <p class="quiet">{words.tapToChange}</p>
        </Page>
      );
    }
    case "east": {
      const outcome = outcomeOf(draft);
      return (
        <Page key={step} {...frame} title={words.eastCheck} foot={[back("north"), <span />]}>
          <Summary draft={draft} due={due} asksLead={leadRule !== "off"} edit={go} />
          <button
            class="primary east"
            onClick={() => outcome && desk.send(round, due, outcome, correcting)}
          >
            {words.eastConfirms}
          </button>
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

interface SummaryProps {
  draft: Draft;
  due: Api["DueBoard"];
  asksLead: boolean;
  edit: (step: Step) => void;
}

function Summary({ draft, due, asksLead, edit }: SummaryProps) {
  const outcome = outcomeOf(draft);
  const line = (step: Step, label: string, value: ComponentChildren) => (
    <button class="option line" onClick={() => edit(step)}>
      <span class="quiet">{label}</span>
      <b>{value}</b>
    </button>
  );
  if (outcome?.kind !== "played") {
    return (
      <div class="summary">
        {line("contract", words.contract, words.passedOut)}
        <p class="score">{words.noScore}</p>
      </div>
    );
  }
  const { contract, declarer, lead, tricks } = outcome;
  const score = nsScore(scoreTable.get() ?? {}, outcome, due.vulnerable);
  const over = overtricks(draft.level ?? 0, tricks);
  return (
    <div class="summary">
      {line("contract", words.contract, [
        <ContractMark contract={contract} />,
        ` ${words.by(words.seat[declarer])}`,
      ])}
      {asksLead && line("lead", words.lead, lead ? <CardMark card={lead} /> : words.notEntered)}
      {line("tricks", words.howMany, `${tricks}, ${words.marginInWords(over)}`)}
      {score !== undefined && (
        <p class="score">
          <b>{Math.abs(score)}</b> {words.scoreTo(words.side[sideScoring(score)])}
        </p>
      )}
    </div>
  );
}
