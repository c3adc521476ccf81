import { describe, expect, test } from "vitest";
import { layOutLists, type ListLayout } from "./listLayout";
import { type List, type Row, wrap } from "./listRows";

const SCREEN = { width: 1880, height: 880 };
const READABLE = 36;
const LONG = ["Gwenllian Llewellyn-Fotheringay &", "Myfanwy Cadwaladr-Prydderch"];

/** Every letter is half an em wide. */
const textWidth = (text: string) => text.length / 2;

const pairs = (count: number): Row[] =>
  Array.from({ length: count }, (_, at) => ({
    number: String(at + 1),
    names: ["Mair Bevan &", "Gethin Coombe"],
    value: "55.55",
  }));

const layOut = (rows: Row[], more: Partial<List> = {}) =>
  layOutLists([{ heading: "Overall", rows, ...more }], SCREEN, READABLE, textWidth) as ListLayout;

const rowsOf = ({ pages }: ListLayout) =>
  pages.flat().flatMap(({ blocks }) => blocks.flatMap(({ rows }) => rows));

describe("laying out lists", () => {
  test.each([1, 4, 7, 15, 29, 80])("%i rows are all shown, in order and readably", (count) => {
    const layout = layOut(pairs(count));
    expect(rowsOf(layout).map(({ row }) => row)).toEqual(pairs(count));
    expect(layout.size).toBeGreaterThanOrEqual(READABLE);
  });

  test("more columns come before smaller type, and smaller type before more pages", () => {
    const shapes = [3, 14, 30, 80].map((count) => layOut(pairs(count)).pages);
    expect(shapes.map((pages) => pages.length > 1)).toEqual([false, false, false, true]);
    expect(shapes.map((pages) => pages[0]!.length > 1)).toEqual([false, true, true, true]);
  });

  test("one pair with long names costs the others little, and loses no letter", () => {
    const rows = [{ ...pairs(1)[0]!, names: LONG }, ...pairs(13)];
    const layout = layOut(rows);
    expect(layout.size).toBeGreaterThan(0.9 * layOut(pairs(14)).size);
    const letters = (lines: string[]) => lines.join("").replace(/ /g, "");
    expect(letters(rowsOf(layout)[0]!.nameLines)).toBe(letters(LONG));
  });

  test("a changing list keeps its type and its pages, whatever the order and the scores", () => {
    const rows = pairs(24).map((row, at) => (at < 4 ? { ...row, names: LONG } : row));
    const shapes = rows.map((_, turn) => {
      const turned = [...rows.slice(turn), ...rows.slice(0, turn)];
      const scored = turned.map((row) => ({ ...row, value: turn % 2 ? "100.00" : "–" }));
      const { size, pages } = layOut(scored, { widest: { place: "", value: "100.00" } });
      return [size, ...pages.map((each) => each.length)].join();
    });
    expect(new Set(shapes).size).toBe(1);
  });

  test("a word that is too wide for readable type is made smaller, and not cut", () => {
    const layout = layOut([{ names: ["W".repeat(200)], value: "" }]);
    expect(layout.size * 100).toBeLessThanOrEqual(SCREEN.width);
  });
});

test("an ampersand never has a line to itself", () => {
  expect(wrap("Alun Ashgrove &", 7, textWidth)).toEqual(["Alun", "Ashgrove &"]);
});

test("a double-barrelled name breaks after its hyphen", () => {
  expect(wrap("Ann Lloyd-Fotheringay", 6, textWidth)).toEqual(["Ann Lloyd-", "Fotheringay"]);
});
