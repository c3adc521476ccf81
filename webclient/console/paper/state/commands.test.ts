/** Tests what the text in the traveller editor is taken to mean. */
import { expect, test } from "vitest";
import { parseCommand } from "./commands";
import type { PaperSheet } from "./rows";

// Pair 50's number could also be a score.
const SHEET = {
  numbers: { 1: 1, 3: 3, 12: 12, 50: 50 },
  like_points: [50],
} as unknown as PaperSheet;
const OFFERED = { ns: 1, ew: 12 };

test.each([
  [" ", { is: "nothing" }],
  ["U", { is: "undo" }],
  ["=", { is: "same pairs" }],
  ["names", { is: "names" }],
  ["finish", { is: "finish" }],
  ["b", { is: "board" }],
  ["b12", { is: "board", board: 12 }],
  ["Board 7", { is: "board", board: 7 }],
  ["3", { is: "recall", pair: 3 }],
  ["3x", { is: "erase", pair: 3 }],
  ["50x", { is: "erase", pair: 50 }],
  ["420", { is: "line", text: "1 12 420" }],
  ["3nt e", { is: "line", text: "1 12 3nt e" }],
  ["3 12 -100", { is: "line", text: "3 12 -100" }],
  ["w", { is: "ruling", text: "1 12 w" }],
  ["constructor", { is: "line", text: "1 12 constructor" }],
])("with pairs 1 and 12 filled in, %j means %j", (typed, command) => {
  expect(parseCommand(typed, SHEET, OFFERED)).toEqual(command);
});

test("a number that is both a pair and a score is a score only if pairs are filled in", () => {
  expect(parseCommand("50", SHEET, OFFERED)).toEqual({ is: "line", text: "1 12 50" });
  expect(parseCommand("50", SHEET)).toEqual({ is: "recall", pair: 50 });
});
