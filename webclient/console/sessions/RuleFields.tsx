/** The fields for a session's rules: its kind of event, boards, winners and scoring. */
import type { Api } from "../../shared/api";
import { t, tContext, tPlural } from "../../shared/language/translate";
import { MATCH_WORDS, MatchFields } from "../contests/MatchFields";
import { Checkbox, Select } from "../core/Controls";
import { type FieldWords, optionWords } from "../editing/fieldWords";
import { EVENT_KINDS, kindOf } from "../eventKinds/registry";
import { keysOf, METHODS, range } from "../core/wording/phrases";
import { STRATA_WORDS, StrataFields } from "./StrataFields";

export const DEFAULT_RULES: Api["Rules"] = {
  method: "matchpoints",
  boards: 24,
  winners: null,
  masterpoints: true,
  handicaps: "off",
  stratified: false,
  sections: "auto",
  contest: "pairs",
  matches: "imps",
  vp_table: "",
  reveal: "stanza",
  match_award: 0,
  graded: true,
  eights: "two_matches",
  eights_imp_scale: "",
  eights_vp_multiple: 0,
  strata_by_grade: false,
  stratum_a_from: 55,
  stratum_b_from: 49,
};
const WINNERS = [t("To suit the room"), t("One winner"), t("Two winners")];
const HANDICAPS = {
  off: tContext("no handicaps", "None"),
  typed: t("As typed for each member"),
  history: t("From the last year’s results"),
  grades: t("From national grades, in full"),
  half_grades: t("From national grades, halved"),
};
const HANDICAP_SUMMARIES = {
  typed: t("Handicaps as typed for each member"),
  history: t("Handicaps from the last year’s results"),
  grades: t("Handicaps from national grades, in full"),
  half_grades: t("Handicaps from national grades, halved"),
};
const REVEAL_SUMMARIES: Record<Api["Rules"]["reveal"], string> = {
  match: t("Scores seen at the end of each match"),
  stanza: t("Scores seen at the end of each stanza"),
  event: t("Scores seen at the end of the event"),
};
const GRADE_HINTS: Partial<typeof HANDICAPS> = {
  grades: t("A pair gets the sum of its two, as with EBUScore’s 100%."),
  half_grades: t("A pair gets the average of its two, as with EBUScore’s 50%."),
};
export const SECTION_SCORING = {
  auto: t("Together if they play the same boards"),
  together: t("Together, as one field"),
  apart: t("Each by itself"),
};

export const RULE_WORDS: FieldWords<Api["Rules"]> = {
  contest: [t("Kind of event"), (contest) => EVENT_KINDS[contest].label],
  boards: t("About how many boards"),
  winners: [tContext("one ranking or two", "Winners"), (winners) => WINNERS[winners ?? 0] ?? ""],
  method: optionWords(t("Scoring"), METHODS),
  handicaps: optionWords(t("Handicaps"), HANDICAPS),
  sections: optionWords(t("Sections are scored"), SECTION_SCORING),
  ...MATCH_WORDS,
  ...STRATA_WORDS,
};

/** Sums up in one line every rule that a regular night's form shows. */
export function rulesInWords(rules: Api["Rules"]): string {
  const { boards, winners, handicaps } = rules;
  const kind = kindOf(rules);
  const scoring = kind.asksMatchScoring
    ? MATCH_WORDS.matches[1](rules.matches)
    : METHODS[rules.method];
  const parts = [
    kind.label,
    tPlural("{count} board", "{count} boards", boards),
    scoring,
    kind.asksMatchScoring && rules.matches === "own" && rules.vp_table,
    kind.asksEightsMethod && MATCH_WORDS.eights[1](rules.eights),
    kind.asksReveal && REVEAL_SUMMARIES[rules.reveal],
    winners && WINNERS[winners],
    handicaps !== "off" && HANDICAP_SUMMARIES[handicaps],
    rules.stratified && (rules.strata_by_grade ? t("Strata by national grade") : t("Strata")),
    !rules.masterpoints && t("No masterpoints"),
    rules.masterpoints &&
      rules.match_award &&
      tPlural("{count} masterpoint a match", "{count} masterpoints a match", rules.match_award),
    !rules.graded && t("Not graded"),
  ];
  return parts.filter(Boolean).join(" · ");
}

interface Props {
  value: Api["Rules"];
  set: (value: Api["Rules"]) => void;
}

/** Chooses the kind of event. That resets every rule but the boards, masterpoints and grading. */
export function ContestField({ value, set }: Props) {
  const choose = (contest: Api["Contest"]) => {
    const { boards, masterpoints, graded } = value;
    const matches = EVENT_KINDS[contest].usualMatchScoring;
    set({ ...DEFAULT_RULES, boards, masterpoints, graded, contest, matches });
  };
  return (
    <Select
      label={t("Kind of event")}
      options={keysOf(EVENT_KINDS)}
      value={value.contest}
      onChoose={choose}
      show={(contest) => EVENT_KINDS[contest].label}
    />
  );
}

/** Asks for the scoring, and for the boards and winners from which Trickbox suggests a movement. */
export function RuleFields({ value, set }: Props) {
  return (
    <>
      <Select
        label={t("About how many boards")}
        options={range(6, 48)}
        value={value.boards}
        onChoose={(boards) => set({ ...value, boards })}
      />
      {value.method !== "aggregate" && kindOf(value).asksWinners && (
        <Select
          label={tContext("one ranking or two", "Winners")}
          options={[null, 1, 2]}
          value={value.winners ?? null}
          onChoose={(winners) => set({ ...value, winners })}
          show={(winners) => WINNERS[winners ?? 0]}
        />
      )}
      <ScoringFields value={value} set={set} />
    </>
  );
}

export function ScoringFields({ value, set }: Props) {
  return (
    <>
      <MethodFields value={value} set={set} />
      <Checkbox
        label={t("Counts for national grades")}
        hint={t("If not, the USEBIO file asks for nobody to be graded.")}
        on={value.graded}
        onChange={(graded) => set({ ...value, graded })}
      />
    </>
  );
}

function MethodFields({ value, set }: Props) {
  const kind = kindOf(value);
  if (kind.scoringFields === "matches") return <MatchFields value={value} set={set} />;
  return (
    <>
      <Select
        label={t("Scoring")}
        options={kind.methods}
        value={value.method}
        onChoose={(method) =>
          set({ ...value, method, winners: method === "aggregate" ? null : value.winners })
        }
        show={(method) => METHODS[method]}
      />
      <Select
        label={t("Handicaps")}
        options={keysOf(HANDICAPS)}
        value={value.handicaps}
        onChoose={(handicaps) => set({ ...value, handicaps })}
        show={(source) => HANDICAPS[source]}
      />
      {value.handicaps in GRADE_HINTS && (
        <p class="quiet">
          {t("From −6 for an Ace to +6 for a Two.")} {GRADE_HINTS[value.handicaps]}{" "}
          {t("A player with no grade has the handicap on their member page.")}
        </p>
      )}
      <div>
        <Checkbox
          label={t("Award masterpoints")}
          on={value.masterpoints}
          onChange={(masterpoints) => set({ ...value, masterpoints })}
        />
        <Checkbox
          label={t("Also rank strata B and C")}
          on={value.stratified}
          onChange={(stratified) => set({ ...value, stratified })}
        />
      </div>
      <StrataFields value={value} set={set} />
    </>
  );
}
