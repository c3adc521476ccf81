/** Works out which command the scorer has typed. Only the server says whether a line is valid. */
import { compareNames } from "../../../shared/language/alphabet";
import { tContext } from "../../../shared/language/translate";
import { type LinePairs, leadingPairs, type PaperSheet } from "./rows";

export type Command =
  | { is: "nothing" | "undo" | "same pairs" | "names" | "finish" }
  | { is: "board"; board?: number }
  | { is: "recall" | "erase"; pair: number }
  | { is: "line" | "ruling"; text: string };

/** The language's own words for two commands. The English ones work too. */
export const COMMAND_WORDS = {
  // Translators: One word in small letters, which is typed to go on to the players' names.
  names: tContext("typed command", "names"),
  // Translators: One word in small letters, which is typed to go on to finishing the session.
  finish: tContext("typed command", "finish"),
};

// Translators: One word in small letters. It or its first letter is typed to answer a question.
const YES = tContext("typed command", "yes");
const NO = tContext("typed command", "no");
export const ANSWER_LETTERS = { yes: YES.charAt(0), no: NO.charAt(0) };

/** Reads a typed yes or no, with or without accents. It returns undefined for anything else. */
export function parseAnswer(typed: string): boolean | undefined {
  const is = (answer: string) => compareNames(typed.trim(), answer) === 0;
  if ([NO, ANSWER_LETTERS.no].some(is)) return false;
  return [YES, ANSWER_LETTERS.yes].some(is) || undefined;
}

const KEYWORDS: Record<string, Command | undefined> = {
  "": { is: "nothing" },
  u: { is: "undo" },
  undo: { is: "undo" },
  "=": { is: "same pairs" },
  names: { is: "names" },
  finish: { is: "finish" },
  [COMMAND_WORDS.names]: { is: "names" },
  [COMMAND_WORDS.finish]: { is: "finish" },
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
