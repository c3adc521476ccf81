import { expect, test } from "vitest";
import { withSemicolons } from "./punctuation";

test.each([
  [[], ""],
  [["Oaks"], "Oaks"],
  [["Oaks", "{second}", "<b>Elms</b>"], "Oaks; {second}; <b>Elms</b>"],
])("%j are joined as '%s'", (items, joined) => {
  expect(withSemicolons(items)).toBe(joined);
});
