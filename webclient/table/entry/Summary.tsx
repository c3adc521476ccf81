/** Shows an entry and its score, for North and East to confirm. */
import type { ComponentChildren } from "preact";
import type { Api } from "../../shared/api";
import { CardMark, ContractBy, overtricks, splitContract } from "../../shared/Contract";
import { tRich } from "../../shared/language/rich";
import { t } from "../../shared/language/translate";
import { nsScore, sideScoring } from "../../shared/results/scores";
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
        <p class="score">{t("No score")}</p>
      </div>
    );
  }
  const { contract, declarer, lead, tricks } = outcome;
  const over = overtricks(splitContract(contract).level, tricks);
  return (
    <div class="summary">
      {board}
      {line("contract", words.contract, <ContractBy contract={contract} declarer={declarer} />)}
      {asksLead && line("lead", words.lead, lead ? <CardMark card={lead} /> : words.notEntered)}
      {line("tricks", words.howMany, `${tricks} (${marginInFigures(over)})`)}
      <p class="score">
        <Score due={due} outcome={outcome} />
      </p>
    </div>
  );
}

function marginInFigures(over: number): string {
  // Translators: This follows the number of tricks, as in "11 (made +1)".
  if (over > 0) return t("made +{overtricks}", { overtricks: over });
  // Translators: This follows the number of tricks, as in "9 (1 down)".
  if (over < 0) return t("{undertricks} down", { undertricks: -over });
  return t("just made");
}

export function Score({ due, outcome }: { due: Board; outcome: Api["PlayedJson"] }) {
  const score = nsScore(scoreTable.get() ?? {}, outcome, due.vulnerable);
  if (score === undefined) return null;
  const parts = { score: <strong>{Math.abs(score)}</strong> };
  return (
    <span>
      {sideScoring(score) === "NS"
        ? tRich("{score} to North–South", parts)
        : tRich("{score} to East–West", parts)}
    </span>
  );
}
