/** A movement as the director has asked for it. */
import type { Api } from "../../../shared/api";

export type Chosen = Api["MovementChoice"];
export type Detail = Api["MovementDetail"];

export const LIBRARY = "/console/movements";

/** Only the fields of a choice, out of anything that has them. */
export function choiceIn(from: Chosen): Chosen {
  const { key, rounds, boards_per_round, missing_pair, switches } = from;
  const { skip_first, ew_offset, pivot, copies } = from;
  return {
    key,
    rounds,
    boards_per_round,
    missing_pair,
    switches,
    skip_first,
    ew_offset,
    pivot,
    copies,
  };
}

export const ORIGINS: Record<Api["Origin"], string> = {
  standard: "Standard",
  searched: "Trickbox’s own",
  kbs: "From KBS",
  ebuscore: "From EBUScore",
  typed: "Typed in",
};
