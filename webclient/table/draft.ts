/** A result on its way to being confirmed. */
import type { Api } from "../shared/api";
import type { Risk, Strain } from "../shared/Contract";

export interface Draft {
  passed?: boolean;
  level?: number;
  strain?: Strain;
  risk?: Risk;
  declarer?: Api["Seat"];
  leadSuit?: Strain;
  lead?: string | null; // null once it has been skipped
  tricks?: number;
  northConfirmed?: boolean;
}

export type Step = "contract" | "lead" | "tricks" | "north" | "east";
const STEPS: Step[] = ["contract", "lead", "tricks", "north", "east"];

export function contractOf({ level, strain, risk }: Draft): string | undefined {
  return level && strain ? `${level}${strain}${risk ?? ""}` : undefined;
}

export function outcomeOf(draft: Draft): Api["ResultEntry"]["outcome"] | undefined {
  const { declarer, tricks, lead } = draft;
  const contract = contractOf(draft);
  if (draft.passed) return { kind: "passed_out" };
  if (!contract || !declarer || tricks === undefined) return undefined;
  return { kind: "played", contract, declarer, tricks, lead };
}

/** Any change at all takes North's confirmation away. */
export function changed(draft: Draft, change: Draft): Draft {
  return { ...draft, northConfirmed: false, ...change };
}

/** The first step that is still to do. */
export function nextStep(draft: Draft, lead: Api["LeadEntry"]): Step {
  if (!draft.passed) {
    if (!contractOf(draft) || !draft.declarer) return "contract";
    if (lead === "required" ? !draft.lead : lead === "optional" && draft.lead === undefined) {
      return "lead";
    }
    if (draft.tricks === undefined) return "tricks";
  }
  return draft.northConfirmed ? "east" : "north";
}

/** The step asked for, unless an earlier one is still to do, as after the browser's Forward. */
export function allowedStep(asked: Step, draft: Draft, lead: Api["LeadEntry"]): Step {
  const next = nextStep(draft, lead);
  const pointless = draft.passed ? asked === "lead" || asked === "tricks" : false;
  return pointless || STEPS.indexOf(asked) > STEPS.indexOf(next) ? next : asked;
}
