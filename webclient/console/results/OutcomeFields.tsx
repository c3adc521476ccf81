/** The fields for entering any outcome of a board, from a played contract to a split ruling. */
import type { Api } from "../../shared/api";
import {
  LEVELS,
  type Outcome,
  overtricks,
  rankName,
  RANKS,
  SEATS,
  type Strain,
  StrainMark,
  STRAINS,
  SUITS,
  TRICKS,
} from "../../shared/Contract";
import { t, tContext } from "../../shared/language/translate";
import { words } from "../../shared/words";
import { Choice, Select } from "../core/Controls";
import { AVERAGE_NAMES, keysOf } from "../core/wording/phrases";
import { percentage } from "../core/wording/punctuation";
import {
  initialRuling,
  type TableResultDraft,
  tableResultDraft,
  tableResultFrom,
  type RulingDraft,
  rulingDraft,
  rulingFrom,
} from "./drafts";
import { PointsFields, RISKS, RulingFields } from "./RulingFields";

type Award = Api["AverageJson"]["ns"];

interface OutcomeDraft extends TableResultDraft {
  ns: Award;
  ew: Award;
  ruling?: RulingDraft;
  /** The only side that this line scores. */
  side?: Api["Side"];
}

const KINDS = {
  played: t("Played"),
  passed_out: t("Passed out"),
  // Translators: Artificial scores: average plus, average or average minus.
  average: t("Averages"),
  not_played: t("Not played"),
  points: t("Score only"),
  ruling: t("Weighted or split"),
};
const LEADS = [...SUITS]
  .reverse()
  .reduce<(string | null)[]>((all, suit) => all.concat(RANKS.map((rank) => rank + suit)), [null]);

/** Turns a saved outcome into what the fields show. With no outcome, the draft is blank. */
export function draftOf(outcome?: Outcome | null): OutcomeDraft {
  const draft: OutcomeDraft = { ...tableResultDraft(outcome), ns: 50, ew: 50 };
  if (outcome?.kind === "ruling") return { ...draft, ruling: rulingDraft(outcome) };
  if (outcome?.kind === "one_sided") {
    const award = outcome.percent as Award;
    return { ...draft, kind: "average", side: outcome.side, ns: award, ew: award };
  }
  return outcome?.kind === "average" ? { ...draft, ...outcome } : draft;
}

/** Turns a draft into an outcome, or throws a `Problem` that says what is still to be chosen. */
export function outcomeFrom(draft: OutcomeDraft): Outcome {
  const { kind, ns, ew, side } = draft;
  if (side) return { kind: "one_sided", side, percent: ns };
  if (kind === "average") return { kind, ns, ew };
  if (kind === "ruling") return rulingFrom(draft.ruling ?? initialRuling(draft));
  return kind === "not_played" ? { kind } : tableResultFrom(draft);
}

interface Props {
  draft: OutcomeDraft;
  set: (draft: OutcomeDraft) => void;
}

export function OutcomeFields({ draft, set }: Props) {
  const bind = <Name extends keyof OutcomeDraft>(name: Name) => ({
    value: draft[name] as NonNullable<OutcomeDraft[Name]>,
    onChoose: (value: OutcomeDraft[Name]) => set({ ...draft, [name]: value }),
  });
  const { kind, level, side: only } = draft;
  const award = (side: "ns" | "ew", label: string) => (
    <Choice
      key={side}
      label={label}
      options={[40, 50, 60] as const}
      {...bind(side)}
      show={(each) => (
        <>
          {AVERAGE_NAMES[each]} <small>{percentage(each)}</small>
        </>
      )}
    />
  );
  if (only) {
    return (
      <>
        {award("ns", words.side[only])}
        <p class="quiet">{t("Their opponents have a score for this board on another line.")}</p>
      </>
    );
  }
  return (
    <>
      <Choice
        label={t("What happened?")}
        look="long"
        options={keysOf(KINDS)}
        {...bind("kind")}
        show={(each) => KINDS[each as keyof typeof KINDS]}
      />
      {kind === "played" && (
        <>
          <Choice
            label={tContext("of a contract", "Level")}
            look="keys"
            options={LEVELS}
            {...bind("level")}
          />
          <Choice
            label={t("Suit")}
            options={STRAINS}
            {...bind("strain")}
            show={(strain) => <StrainMark strain={strain} />}
          />
          <Choice
            label={t("Doubled?")}
            options={["", "X", "XX"] as const}
            {...bind("risk")}
            show={(risk) => RISKS[risk]}
          />
          <Choice
            label={t("Declarer")}
            options={SEATS}
            {...bind("declarer")}
            show={(seat) => words.seat[seat]}
          />
          <Choice
            label={t("Declarer’s tricks")}
            look="keys"
            options={TRICKS}
            {...bind("tricks")}
            show={(tricks) => (
              <>
                {tricks} <small>{level ? words.margin(overtricks(level, tricks)) : "\u00a0"}</small>
              </>
            )}
          />
          <Select
            label={t("Opening lead")}
            options={LEADS}
            {...bind("lead")}
            show={(card) =>
              card
                ? t("{rank} of {suit}", {
                    rank: rankName(card.charAt(0)),
                    suit: words.strain[card.charAt(1) as Strain],
                  })
                : words.notEntered
            }
          />
        </>
      )}
      {kind === "points" && (
        <PointsFields draft={draft} set={(points) => set({ ...draft, ...points })} />
      )}
      {kind === "ruling" && (
        <RulingFields
          ruling={draft.ruling ?? initialRuling(draft)}
          set={(ruling) => set({ ...draft, ruling })}
        />
      )}
      {kind === "average" && (
        <>
          {award("ns", words.side.NS)}
          {award("ew", words.side.EW)}
          <p class="quiet">
            {t(
              "Plus for a side not at fault, average if partly, minus if directly at fault (Law 12C2). A pair doing better than 60%, or worse than 40%, gets its own percentage instead.",
            )}
          </p>
        </>
      )}
      {kind === "not_played" && (
        <p class="quiet">
          {t(
            "Neither pair gets a score, and each is ranked on its other boards. If a board was lost to slow play or a mistake, award averages instead.",
          )}
        </p>
      )}
    </>
  );
}
