/** Works out which command the scorer has typed. Only the server says whether a line is valid. */
import { type LinePairs, leadingPairs, type PaperSheet } from "./rows";

export type Command =
  | { is: "nothing" | "undo" | "same pairs" | "names" | "finish" }
  | { is: "board"; board?: number }
  | { is: "recall" | "erase"; pair: number }
  | { is: "line" | "ruling"; text: string };

const KEYWORDS: Record<string, Command | undefined> = {
  "": { is: "nothing" },
  u: { is: "undo" },
  undo: { is: "undo" },
  "=": { is: "same pairs" },
  names: { is: "names" },
  finish: { is: "finish" },
};

/** Reads the typed text. A result with no pair numbers is given the `offered` pairs. */
export function parseCommand(typed: string, sheet: PaperSheet, offered?: LinePairs): Command {
  const text = typed.trim();
  const word = text.toLowerCase();
  if (Object.keys(KEYWORDS).includes(word)) return KEYWORDS[word] as Command;
  const board = /^b(?:oard)?\s*(\d*)$/.exec(word);
  if (board) return { is: "board", board: board[1] ? Number(board[1]) : undefined };
  const [, number, erase] = /^(\d+)(\s*x|\s+erase)?$/.exec(word) ?? [];
  const pair = sheet.numbers[Number(number)];
  const points = offered && !erase && sheet.like_points.includes(Number(number));
  if (pair && !points) return { is: erase ? "erase" : "recall", pair };
  const line = offered && !leadingPairs(text, sheet) ? `${offered.ns} ${offered.ew} ${text}` : text;
  return { is: /^\d+\s+\d+\s+w$/i.test(line) ? "ruling" : "line", text: line };
}
