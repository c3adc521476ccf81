/** Shows an entry and its score, for North and East to confirm. */
import type { ComponentChildren } from "preact";
import type { Api } from "../../shared/api";
import { CardMark, ContractMark, overtricks, splitContract } from "../../shared/Contract";
import { nsScore, sideScoring } from "../../shared/scores";
import type { Step } from "./draft";
import { scoreTable } from "../state/sync";
import { words } from "../words";

type Board = Pick<Api["DueBoard"], "board" | "vulnerable">;

interface Props {
  due: Board;
  outcome?: Api["ResultEntry"]["outcome"];
  asksLead: boolean;
  /** Opens the step for a line that was tapped. Without it, the lines are read-only. */
  edit?: (what: Step | "board") => void;
}

export function Summary({ due, outcome, asksLead, edit }: Props) {
  const line = (what: Step | "board", label: string, value: ComponentChildren) => {
    const text = [<span class="quiet">{label}</span>, <b>{value}</b>];
    return edit ? (
      <button class="option line" onClick={() => edit(what)}>
        {text}
      </button>
    ) : (
      <p class="card line">{text}</p>
    );
  };
  const board = line("board", words.boardHeading, due.board);
  if (outcome?.kind !== "played") {
    return (
      <div class="summary">
        {board}
        {line("contract", words.contract, words.passedOut)}
        <p class="score">{words.noScore}</p>
      </div>
    );
  }
  const { contract, declarer, lead, tricks } = outcome;
  const over = overtricks(splitContract(contract).level, tricks);
  return (
    <div class="summary">
      {board}
      {line("contract", words.contract, [
        <ContractMark contract={contract} />,
        ` ${words.by(words.seat[declarer])}`,
      ])}
      {asksLead && line("lead", words.lead, lead ? <CardMark card={lead} /> : words.notEntered)}
      {line("tricks", words.howMany, `${tricks}, ${words.marginInWords(over)}`)}
      <p class="score">
        <Score due={due} outcome={outcome} />
      </p>
    </div>
  );
}

export function Score({ due, outcome }: { due: Board; outcome: Api["PlayedJson"] }) {
  const score = nsScore(scoreTable.get() ?? {}, outcome, due.vulnerable);
  return score === undefined ? null : (
    <span>
      <strong>{Math.abs(score)}</strong> {words.scoreTo(words.side[sideScoring(score)])}
    </span>
  );
}
