/** Keeps track of which pairs' numbers the traveller editor fills in next. */
import { boardOf, type LinePairs, type PaperSheet, type TravellerRow } from "./rows";

export interface Position {
  board: number;
  /** The pairs still to be typed on it, next first. */
  offers: LinePairs[];
}

const isTyped = (row: TravellerRow) => row.entered || row.slip;

/** Returns the position on opening a board, whose traveller has these rows. */
export function startOfBoard(sheet: PaperSheet, board: number, rows: TravellerRow[]): Position {
  return { board, offers: sheet.options.fill_pairs ? rows.filter((each) => !isTyped(each)) : [] };
}

/** Offers the pairs of another board, less those that are already typed in `rows`. */
export function offerCopies(position: Position, copied: LinePairs[], rows: TravellerRow[]): void {
  const done = rows.filter(isTyped);
  position.offers = copied.filter((each) => !done.some(({ ns }) => ns === each.ns));
}

/**
 * Stops offering the line of whoever was typed as North-South. A pair that is listed only as
 * East-West sat the other way, so that line goes. A team has a line in each direction.
 */
export function removeOffer(position: Position, sheet: PaperSheet, typedNs?: number): void {
  const listed = [...position.offers, ...(boardOf(sheet, position.board)?.lines ?? [])];
  const side = listed.some(({ ns }) => ns === typedNs) ? "ns" : "ew";
  position.offers = position.offers.filter((each) => each[side] !== typedNs);
}

export function offerFirst(position: Position, sheet: PaperSheet, pairs: LinePairs): void {
  removeOffer(position, sheet, pairs.ns);
  position.offers.unshift(pairs);
}

/** Moves the offered pairs to the end of the board's queue. */
export function skipOffer({ offers }: Position): void {
  offers.push(...offers.splice(0, 1));
}
