/** A result or ruling while the director is still filling it in. */
import { type Api, Problem } from "../../shared/api";
import { type Outcome, type Risk, splitContract, type Strain } from "../../shared/Contract";
import { sideScoring } from "../../shared/scores";
import { listed, words } from "../../shared/words";

export interface RealDraft {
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

export interface PartDraft extends RealDraft {
  weight: string;
}

export interface AwardDraft {
  percent: number | null;
  parts: PartDraft[];
}

export interface RulingDraft {
  /** What follows a bare number to make it a weight. */
  unit: "%" | "/60" | "";
  ns: AwardDraft;
  ew: AwardDraft | null;
}

export function realDraft(outcome?: Outcome | null): RealDraft {
  const blank: RealDraft = { kind: outcome?.kind ?? "played", risk: "", lead: null, points: "" };
  if (outcome?.kind === "played")
    return { ...blank, ...outcome, ...splitContract(outcome.contract) };
  if (outcome?.kind !== "points") return blank;
  return { ...blank, points: String(Math.abs(outcome.ns)), to: sideScoring(outcome.ns) };
}

export function realFrom(draft: RealDraft): Api["PartJson"]["outcome"] {
  const { kind, level, strain, risk, declarer, tricks, lead, to } = draft;
  if (kind === "passed_out") return { kind };
  if (kind === "points") {
    const points = draft.points.trim();
    if (!/^\d{1,6}$/.test(points)) throw new Problem("Enter the points, in digits only.", 422);
    if (!to) throw new Problem("Choose the side that scored them.", 422);
    return { kind, ns: (to === "NS" ? 1 : -1) * Number(points) };
  }
  if (level && strain && declarer && tricks !== undefined) {
    return { kind: "played", contract: `${level}${strain}${risk}`, declarer, tricks, lead };
  }
  const needed = Object.entries({ level, suit: strain, declarer, tricks });
  const missing = needed.filter(([, value]) => value === undefined).map(([name]) => name);
  throw new Problem(`Choose the ${listed(missing)}.`, 422);
}

/** A ruling starts from the result at the table. */
export function firstRuling(table: RealDraft): RulingDraft {
  const kind = table.points && !table.level ? "points" : "played";
  return { unit: "%", ns: { percent: null, parts: [{ ...table, kind, weight: "" }] }, ew: null };
}

export function rulingDraft({ ns, ew }: Api["RulingJson"]): RulingDraft {
  const inFractions = [...ns.parts, ...(ew?.parts ?? [])].some(({ weight }) =>
    weight.includes("/"),
  );
  const award = ({ percent, parts }: Api["AwardJson"]): AwardDraft => ({
    percent: percent ?? null,
    parts: parts.length
      ? parts.map(({ weight, outcome }) => ({
          ...realDraft(outcome),
          weight: parts.length === 1 ? "" : inFractions ? weight : weight.replace("%", ""),
        }))
      : [{ ...realDraft(), weight: "" }],
  });
  return { unit: inFractions ? "" : "%", ns: award(ns), ew: ew ? award(ew) : null };
}

export function rulingFrom({ unit, ns, ew }: RulingDraft): Api["RulingJson"] {
  const award = ({ percent, parts }: AwardDraft, side: Api["Side"]): Api["AwardJson"] => {
    if (percent !== null) return { percent, parts: [] };
    const part = (draft: PartDraft, index: number): Api["PartJson"] => {
      try {
        const weight = parts.length > 1 ? draft.weight.trim() : "100%";
        if (!weight) throw new Problem("Enter the weight.", 422);
        return {
          weight: /^[\d.,]+$/.test(weight) ? weight + unit : weight,
          outcome: realFrom(draft),
        };
      } catch (error) {
        const where = `${ew ? `${words.side[side]}, result` : "Result"} ${index + 1}`;
        throw new Problem(`${where}: ${(error as Problem).message}`, 422);
      }
    };
    return { parts: parts.map(part) };
  };
  return { kind: "ruling", ns: award(ns, "NS"), ew: ew && award(ew, "EW") };
}
