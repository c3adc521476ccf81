/** Keeps the traveller editor's unfinished typing in the browser, so that a reload loses none. */
import { Stored } from "../../../shared/storage";
import type { Position } from "./offeredPairs";
import type { OutboxItem } from "./outbox";
import type { RefusedLine, TypedAhead } from "./refusedLines";
import type { LinePairs } from "./rows";

export interface LineBeingEdited {
  pairs?: LinePairs;
  saw?: string | null;
  held?: OutboxItem;
}

/** These are the fields of `TravellerTypist` that are kept. */
export interface TypingDraft {
  text: string;
  letters: string;
  position: Position;
  returnTo?: Position;
  editing?: LineBeingEdited;
  refusals: RefusedLine[];
  waiting: TypedAhead[];
}

export const storedDraft = (session: string, section: string) =>
  new Stored<TypingDraft | null>(`typing/${session}/${section}`, null);
