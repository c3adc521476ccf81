import { expect, test } from "vitest";
import { sortRows } from "./sorting";

const itself = (value: string | number | null) => value;

test("names sort without regard to case or accents, and figures in them by size", () => {
  expect(sortRows(["Zoë", "émile", "Week 10", "Week 9", "Eva"], itself, false)).toEqual([
    "émile",
    "Eva",
    "Week 9",
    "Week 10",
    "Zoë",
  ]);
});

test("blanks come last in both directions", () => {
  expect(sortRows([null, -2, 10, 0], itself, false)).toEqual([-2, 0, 10, null]);
  expect(sortRows([null, -2, 10, 0], itself, true)).toEqual([10, 0, -2, null]);
});

test("equal rows keep their order", () => {
  expect(sortRows(["bb", "c", "aa"], (each) => each.length, true)).toEqual(["bb", "aa", "c"]);
});
