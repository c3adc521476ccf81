/** A board's traveller as the scorer has left it, counting lines that are still on their way. */
import type { Api } from "../../shared/api";
import type { Outbox, Slip } from "./outbox";

export type Sheet = Api["PaperSheet"];

export interface Pairs {
  ns: number;
  ew: number;
}

export type Row = Api["PaperLine"] & {
  /** The line as typed, until the sheet has it. */
  slip?: Slip;
};

/** The two numbers with which a whole line starts. */
export function pairsIn(text: string, { numbers }: Sheet): Pairs | undefined {
  const [, ns, ew] = /^\s*(\d+)\s+(?:v\s+)?(\d+)(?:\s|$)/i.exec(text) ?? [];
  const meant = (typed?: string) => numbers[Number(typed)] ?? Number(typed);
  return ns ? { ns: meant(ns), ew: meant(ew) } : undefined;
}

export const boardOf = (sheet: Sheet, board: number) =>
  sheet.boards.find((each) => each.board === board);

export function rowsOf(sheet: Sheet, outbox: Outbox, board: number): Row[] {
  const rows: Row[] = [...(boardOf(sheet, board)?.lines ?? [])];
  const slips = [...outbox.recent, ...outbox.held, ...outbox.unsent].filter(
    (each) => each.entry.board === board,
  );
  const undone = slips.map((each) => each.undoes);
  for (const slip of slips) {
    const pairs = pairsIn(slip.entry.text, sheet);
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
