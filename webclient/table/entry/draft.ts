/** A result on its way to being confirmed. */
import type { Api } from "../../shared/api";
import { type Risk, splitContract, type Strain } from "../../shared/Contract";

export interface Draft {
  passed?: boolean;
  level?: number;
  strain?: Strain;
  risk?: Risk;
  declarer?: Api["Seat"];
  leadSuit?: Strain;
  lead?: string | null; // null once it has been skipped
  tricks?: number;
  confirmed?: boolean; // by the first side: North-South on a tablet, or else the owner's
  insteadOf?: number; // the board that it was first saved as, by mistake
}

const STEPS = ["contract", "lead", "tricks", "first side", "second side"] as const;
export type Step = (typeof STEPS)[number];

export function draftOf({ contract, declarer, lead, tricks }: Api["PlayedJson"]): Draft {
  const leadSuit = lead?.charAt(1) as Strain | undefined;
  return { ...splitContract(contract), declarer, leadSuit, lead, tricks };
}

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

/** Two phones may remember the lead differently, and the result is still the same. */
export function isSameResult(one: Api["AfterBoard"]["entered"], other: typeof one): boolean {
  const essentials = (each: typeof one) =>
    each.kind === "played" ? `${each.contract} ${each.declarer} ${each.tricks}` : each.kind;
  return essentials(one) === essentials(other);
}

/** Any change takes the confirmation away. A different contract needs its own lead and tricks. */
export function changed(draft: Draft, change: Draft): Draft {
  const after = { ...draft, confirmed: false, ...change };
  const { level, strain, risk, declarer, passed } = after;
  const sameContract =
    level === draft.level && strain === draft.strain && declarer === draft.declarer && !passed;
  if (!sameContract) return { level, strain, risk, declarer, passed, confirmed: after.confirmed };
  return after;
}

/** A draft that was left keeps only what is known before the play: the contract and the lead. */
export function reopened({ level, strain, risk, declarer, leadSuit, lead }: Draft): Draft {
  return { level, strain, risk, declarer, leadSuit, lead };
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
  return draft.confirmed ? "second side" : "first side";
}

/** The step asked for, unless an earlier one is still to do, as after the browser's Forward. */
export function allowedStep(asked: Step, draft: Draft, lead: Api["LeadEntry"]): Step {
  const next = nextStep(draft, lead);
  const pointless = draft.passed ? asked === "lead" || asked === "tricks" : false;
  return pointless || STEPS.indexOf(asked) > STEPS.indexOf(next) ? next : asked;
}
