/** Holds a partly entered result, and works out which step of the entry comes next. */
import type { Api } from "../../shared/api";
import { type Risk, splitContract, type Strain } from "../../shared/Contract";
import type { LocalRecordings } from "../recording/localRecordings";

export interface Draft {
  passed?: boolean;
  level?: number;
  strain?: Strain;
  risk?: Risk;
  declarer?: Api["Seat"];
  leadSuit?: Strain;
  /** This is null once the lead has been skipped. */
  lead?: string | null;
  tricks?: number;
  /** Whether the first side has confirmed: North-South on a tablet, or else the owner's side. */
  confirmed?: boolean;
  /** The board that this result was first saved as, by mistake. */
  insteadOf?: number;
  /** Whether it was filled in from a record. A tablet that is left alone forgets such a draft. */
  recorded?: boolean;
  /** A tablet keeps its recordings as one more draft, so that they are discarded with the rest. */
  recordings?: LocalRecordings;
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

/** Returns the result to send, or undefined if the draft is incomplete. */
export function outcomeOf(draft: Draft): Api["ResultEntry"]["outcome"] | undefined {
  const { declarer, tricks, lead } = draft;
  const contract = contractOf(draft);
  if (draft.passed) return { kind: "passed_out" };
  if (!contract || !declarer || tricks === undefined) return undefined;
  return { kind: "played", contract, declarer, tricks, lead };
}

/** Whether two entries agree. The lead is ignored, since players may remember it differently. */
export function isSameResult(one: Api["AfterBoard"]["entered"], other: typeof one): boolean {
  const essentials = (each: typeof one) =>
    each.kind === "played" ? `${each.contract} ${each.declarer} ${each.tricks}` : each.kind;
  return essentials(one) === essentials(other);
}

/**
 * Returns the draft with a change made. Any change cancels the confirmation, and a different bid or
 * declarer also clears the lead and tricks.
 */
export function applyChange(draft: Draft, change: Draft): Draft {
  const after = { ...draft, confirmed: false, ...change };
  const { level, strain, risk, declarer, passed, confirmed, insteadOf } = after;
  const sameContract =
    level === draft.level && strain === draft.strain && declarer === draft.declarer && !passed;
  return sameContract ? after : { level, strain, risk, declarer, passed, confirmed, insteadOf };
}

/**
 * Returns what an abandoned draft keeps when it is opened again: the contract and the lead, which
 * are known before the play.
 */
export function reopenDraft({ level, strain, risk, declarer, leadSuit, lead }: Draft): Draft {
  return { level, strain, risk, declarer, leadSuit, lead };
}

/** Returns the first step that is still to do. */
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

/**
 * Returns the step asked for, unless an earlier one is still to do, as can happen after the
 * browser's Forward.
 */
export function allowedStep(asked: Step, draft: Draft, lead: Api["LeadEntry"]): Step {
  const next = nextStep(draft, lead);
  const pointless = draft.passed ? asked === "lead" || asked === "tricks" : false;
  return pointless || STEPS.indexOf(asked) > STEPS.indexOf(next) ? next : asked;
}
