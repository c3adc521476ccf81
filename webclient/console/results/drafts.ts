/** Converts results and rulings to and from the drafts that the director fills in. */
import { type Api, Problem } from "../../shared/api";
import { type Outcome, type Risk, splitContract, type Strain } from "../../shared/Contract";
import { labelled } from "../../shared/language/labels";
import { localFigure, t, tContext } from "../../shared/language/translate";
import { sideScoring } from "../../shared/results/scores";
import { listed, words } from "../../shared/words";

/** A result that could happen at a table: a contract, a number of points, or a pass-out. */
export interface TableResultDraft {
  kind: Outcome["kind"];
  level?: number;
  strain?: Strain;
  risk: Risk;
  declarer?: Api["Seat"];
  tricks?: number;
  lead?: string | null;
  points: string;
  to?: Api["Side"];
}

/** One of the weighted results in a ruling. */
export interface PartDraft extends TableResultDraft {
  weight: string;
}

/** What a ruling gives one side: a percentage, or if that is null, weighted results. */
export interface AwardDraft {
  percent: number | null;
  parts: PartDraft[];
}

/** A weighted or split score. If `ew` is null, both sides get `ns`. */
export interface RulingDraft {
  /** The suffix that turns a bare number into a weight. */
  unit: "%" | "/60" | "";
  ns: AwardDraft;
  ew: AwardDraft | null;
}

/** Turns a saved result into a draft. With no result, the draft is blank. */
export function tableResultDraft(outcome?: Outcome | null): TableResultDraft {
  const blank: TableResultDraft = {
    kind: outcome?.kind ?? "played",
    risk: "",
    lead: null,
    points: "",
  };
  if (outcome?.kind === "played")
    return { ...blank, ...outcome, ...splitContract(outcome.contract) };
  if (outcome?.kind !== "points") return blank;
  return { ...blank, points: String(Math.abs(outcome.ns)), to: sideScoring(outcome.ns) };
}

/** Turns a draft into a result, or throws a `Problem` that says what is still to be chosen. */
export function tableResultFrom(draft: TableResultDraft): Api["PartJson"]["outcome"] {
  const { kind, level, strain, risk, declarer, tricks, lead, to } = draft;
  if (kind === "passed_out") return { kind };
  if (kind === "points") {
    const points = draft.points.trim();
    if (!/^\d{1,6}$/.test(points)) throw new Problem(t("Enter the points, in digits only."), 422);
    if (!to) throw new Problem(t("Choose the side that scored them."), 422);
    return { kind, ns: (to === "NS" ? 1 : -1) * Number(points) };
  }
  if (level && strain && declarer && tricks !== undefined) {
    return { kind: "played", contract: `${level}${strain}${risk}`, declarer, tricks, lead };
  }
  const needed = [
    [level, tContext("to be chosen", "the level")],
    [strain, tContext("to be chosen", "the suit")],
    [declarer, tContext("to be chosen", "the declarer")],
    [tricks, tContext("to be chosen", "the tricks")],
  ] as const;
  const missing = needed.filter(([value]) => value === undefined).map(([, name]) => name);
  // Translators: {missing} lists parts of a result, such as "the suit and the declarer".
  throw new Problem(t("Choose {missing}.", { missing: listed(missing) }), 422);
}

/** Starts a ruling from the result at the table. */
export function initialRuling(table: TableResultDraft): RulingDraft {
  const kind = table.points && !table.level ? "points" : "played";
  return { unit: "%", ns: { percent: null, parts: [{ ...table, kind, weight: "" }] }, ew: null };
}

/** Turns a saved ruling into a draft. */
export function rulingDraft({ ns, ew }: Api["RulingJson"]): RulingDraft {
  const inFractions = [...ns.parts, ...(ew?.parts ?? [])].some(({ weight }) =>
    weight.includes("/"),
  );
  const award = ({ percent, parts }: Api["AwardJson"]): AwardDraft => ({
    percent: percent ?? null,
    parts: parts.length
      ? parts.map(({ weight, outcome }) => ({
          ...tableResultDraft(outcome),
          weight:
            parts.length === 1 ? "" : inFractions ? weight : localFigure(weight.replace("%", "")),
        }))
      : [{ ...tableResultDraft(), weight: "" }],
  });
  return { unit: inFractions ? "" : "%", ns: award(ns), ew: ew ? award(ew) : null };
}

/** Turns a draft into a ruling, or throws a `Problem` that names the incomplete result. */
export function rulingFrom({ unit, ns, ew }: RulingDraft): Api["RulingJson"] {
  const award = ({ percent, parts }: AwardDraft, side: Api["Side"]): Api["AwardJson"] => {
    if (percent !== null) return { percent, parts: [] };
    const part = (draft: PartDraft, index: number): Api["PartJson"] => {
      try {
        const weight = parts.length > 1 ? draft.weight.trim() : "100%";
        if (!weight) throw new Problem(t("Enter the weight."), 422);
        return {
          weight: /^[\d.,]+$/.test(weight) ? weight.replace(",", ".") + unit : weight,
          outcome: tableResultFrom(draft),
        };
      } catch (error) {
        const number = index + 1;
        const where = ew
          ? t("{side}, result {number}", { side: words.side[side], number })
          : t("Result {number}", { number });
        throw new Problem(labelled(where, (error as Problem).message), 422);
      }
    };
    return { parts: parts.map(part) };
  };
  return { kind: "ruling", ns: award(ns, "NS"), ew: ew && award(ew, "EW") };
}
