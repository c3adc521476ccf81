/** The fields for a weighted or split score. */
import type { Api } from "../../shared/api";
import { LEVELS, overtricks, SEATS, STRAINS, TRICKS } from "../../shared/Contract";
import { Field } from "../../shared/Form";
import { localFigure, t, tContext } from "../../shared/language/translate";
import { words } from "../../shared/words";
import { Choice, Select } from "../core/Controls";
import { keysOf, range } from "../core/wording/phrases";
import type { AwardDraft, PartDraft, TableResultDraft, RulingDraft } from "./drafts";

export const RISKS = { "": t("No"), X: t("Doubled"), XX: t("Redoubled") };
const MOST_PARTS = 10;
const WEIGHT_UNITS = { "%": t("Per cent"), "/60": t("Sixtieths"), "": t("Fractions") };
const WEIGHT_LABELS = { "%": t("Weight (%)"), "/60": t("Sixtieths"), "": t("Weight, as 1/3") };
const WEIGHT_TOTALS = { "%": 100, "/60": 60, "": 0 };
const KINDS = { played: t("Contract"), points: t("Points"), passed_out: t("Passed out") };
const AVERAGES: Record<number, string> = {
  60: t("Average plus (60%)"),
  50: t("Average (50%)"),
  40: t("Average minus (40%)"),
};
const PERCENT_OPTIONS = [
  null,
  60,
  50,
  40,
  ...range(0, 20)
    .map((step) => 5 * step)
    .filter((each) => !AVERAGES[each]),
];

export function RulingFields({
  ruling,
  set,
}: {
  ruling: RulingDraft;
  set: (ruling: RulingDraft) => void;
}) {
  const { unit, ns, ew } = ruling;
  return (
    <>
      <Choice
        label={t("The sides get")}
        options={[false, true]}
        value={Boolean(ew)}
        onChoose={(split) =>
          set(split ? { ...ruling, ew: ns } : { ...ruling, ns: { ...ns, percent: null }, ew: null })
        }
        show={(split) => (split ? t("Different scores") : t("The same score"))}
      />
      <Choice
        label={t("Weights are in")}
        options={keysOf(WEIGHT_UNITS)}
        value={unit}
        onChoose={(chosen) => set({ ...ruling, unit: chosen })}
        show={(each) => WEIGHT_UNITS[each]}
      />
      <AwardFields
        side={ew ? "NS" : undefined}
        unit={unit}
        award={ns}
        set={(award) => set({ ...ruling, ns: award })}
      />
      {ew && (
        <AwardFields
          side="EW"
          unit={unit}
          award={ew}
          set={(award) => set({ ...ruling, ew: award })}
        />
      )}
    </>
  );
}

interface AwardProps {
  side?: Api["Side"];
  unit: RulingDraft["unit"];
  award: AwardDraft;
  set: (award: AwardDraft) => void;
}

function AwardFields({ side, unit, award, set }: AwardProps) {
  const { percent, parts } = award;
  const setParts = (changed: PartDraft[]) => set({ ...award, parts: changed });
  const used = parts.reduce((sum, { weight }) => sum + Number(weight.replace(",", ".")), 0);
  const left = Number((WEIGHT_TOTALS[unit] - used).toFixed(4));
  // The next part is usually the same contract, making another number of tricks.
  const add = () =>
    setParts([
      ...parts,
      {
        ...(parts[parts.length - 1] as PartDraft),
        weight: used && left > 0 ? localFigure(left) : "",
      },
    ]);
  return (
    <section class="stack ruling" aria-label={side ? words.side[side] : t("Both sides")}>
      {side && (
        <Select
          // Translators: {side} is "North–South" or "East–West". The score that they get follows.
          label={t("{side} get", { side: words.side[side] })}
          options={
            PERCENT_OPTIONS.includes(percent) ? PERCENT_OPTIONS : [...PERCENT_OPTIONS, percent]
          }
          value={percent}
          onChoose={(share) => set({ ...award, percent: share })}
          show={(share) =>
            share === null ? t("One or more results") : (AVERAGES[share] ?? words.share(share))
          }
        />
      )}
      {percent === null && (
        <>
          {parts.map((part, index) => (
            <div
              key={index}
              class="card stack"
              role="group"
              aria-label={t("Result {number}", { number: index + 1 })}
            >
              <RulingPartFields
                part={part}
                weight={parts.length > 1 ? WEIGHT_LABELS[unit] : undefined}
                set={(changed) =>
                  setParts(parts.map((each, at) => (at === index ? changed : each)))
                }
              />
              {parts.length > 1 && (
                <button
                  type="button"
                  class="link"
                  onClick={() => setParts(parts.filter((_, at) => at !== index))}
                >
                  {t("Remove result {number}", { number: index + 1 })}
                </button>
              )}
            </div>
          ))}
          {parts.length > 1 && unit && left > 0 && (
            <p class="quiet">
              {t("{left} of {total} still to give.", { left, total: WEIGHT_TOTALS[unit] })}
            </p>
          )}
          {parts.length < MOST_PARTS && (
            <button type="button" onClick={add}>
              {t("+ Add a weighted result")}
            </button>
          )}
        </>
      )}
    </section>
  );
}

/**
 * The fields for one result in a ruling. `weight` is the label of its weight's field, if it has
 * one.
 */
export function RulingPartFields({
  part,
  weight,
  set,
}: {
  part: PartDraft;
  weight?: string;
  set: (part: PartDraft) => void;
}) {
  const { kind, level } = part;
  const pick = <Name extends keyof PartDraft>(
    label: string,
    name: Name,
    options: readonly NonNullable<PartDraft[Name]>[],
    show: (value: NonNullable<PartDraft[Name]>) => string | number,
  ) => (
    <Select<PartDraft[Name] | undefined>
      label={label}
      options={part[name] === undefined ? [undefined, ...options] : options}
      value={part[name]}
      onChoose={(value) => set({ ...part, [name]: value })}
      show={(value) => (value == null ? "" : show(value))}
    />
  );
  return (
    <div class="part-fields">
      {weight && (
        <Field
          label={weight}
          name="share"
          value={part.weight}
          onInput={(typed) => set({ ...part, weight: typed })}
        />
      )}
      {pick(t("Given as"), "kind", keysOf(KINDS), (each) => KINDS[each as keyof typeof KINDS])}
      {kind === "played" && (
        <>
          {pick(tContext("of a contract", "Level"), "level", LEVELS, String)}
          {pick(t("Suit"), "strain", STRAINS, (strain) => words.strain[strain])}
          {pick(t("Doubled?"), "risk", keysOf(RISKS), (risk) => RISKS[risk])}
          {pick(t("Declarer"), "declarer", SEATS, (seat) => words.seat[seat])}
          {pick(t("Tricks"), "tricks", TRICKS, (tricks) =>
            level ? `${tricks} (${words.margin(overtricks(level, tricks))})` : tricks,
          )}
        </>
      )}
      {kind === "points" && (
        <PointsFields draft={part} set={(points) => set({ ...part, ...points })} />
      )}
    </div>
  );
}

type Points = Pick<TableResultDraft, "points" | "to">;

export function PointsFields({
  draft: { points, to },
  set,
}: {
  draft: Points;
  set: (points: Points) => void;
}) {
  return (
    <>
      <Field
        label={t("Points")}
        name="scored"
        value={points}
        onInput={(typed) => set({ points: typed, to })}
        digits
      />
      <Choice
        label={t("Scored by")}
        options={["NS", "EW"] as const}
        value={to}
        onChoose={(side) => set({ points, to: side })}
        show={(side) => words.sideShort[side]}
      />
    </>
  );
}
