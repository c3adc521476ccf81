/**
 * Works out a board's traveller as the scorer has left it, including lines that are not yet saved.
 */
import type { Api } from "../../../shared/api";
import type { Outbox, OutboxItem } from "./outbox";

/** The server's view of one section's travellers. */
export type PaperSheet = Api["PaperSheet"];

export interface LinePairs {
  ns: number;
  ew: number;
}

export type TravellerRow = Api["PaperLine"] & {
  /** The line as typed, until the sheet has it. */
  slip?: OutboxItem;
};

/** Returns the two pair numbers with which a whole line starts, if it has them. */
export function leadingPairs(text: string, { numbers }: PaperSheet): LinePairs | undefined {
  const [, ns, ew] = /^\s*(\d+)\s+(?:v\s+)?(\d+)(?:\s|$)/i.exec(text) ?? [];
  const meant = (typed?: string) => numbers[Number(typed)] ?? Number(typed);
  return ns ? { ns: meant(ns), ew: meant(ew) } : undefined;
}

export const boardOf = (sheet: PaperSheet, board: number) =>
  sheet.boards.find((each) => each.board === board);

/** Returns a board's saved lines, with the outbox's changes applied to them. */
export function travellerRows(sheet: PaperSheet, outbox: Outbox, board: number): TravellerRow[] {
  const rows: TravellerRow[] = [...(boardOf(sheet, board)?.lines ?? [])];
  const slips = [...outbox.recent, ...outbox.held, ...outbox.unsent].filter(
    (each) => each.entry.board === board,
  );
  const undone = slips.map((each) => each.undoes);
  for (const slip of slips) {
    const pairs = leadingPairs(slip.entry.text, sheet);
    if (!pairs || undone.includes(slip.key) || (slip.held && slip.kind !== "lines")) continue;
    const at = rows.findIndex((row) => row.ns === pairs.ns);
    const blank = { ...pairs, entered: false, group: 1 };
    if (slip.kind === "lines") {
      const row = slip.held ? (rows[at] ?? blank) : { ...blank, entered: true };
      rows[at < 0 ? rows.length : at] = { ...row, slip };
    } else if (at >= 0 && slip.kind === "erase") rows[at] = blank;
  }
  return rows;
}
