import { expect, test } from "vitest";
import { formatScore } from "./scores";

const shown = (percent: number, places = 0) => formatScore("matchpoints", 0, percent, places);

test("the two sides' shares of a board add up to 100", () => {
  expect([shown(87.5), shown(12.5)]).toEqual(["88%", "12%"]);
  for (let hundredths = 0; hundredths <= 10_000; hundredths += 1) {
    const shares = [hundredths, 10_000 - hundredths].map((each) => parseInt(shown(each / 100)));
    expect(shares[0] + shares[1]).toBe(100);
  }
});

test("nothing is 0%, and half of a total's last place goes up", () => {
  expect([shown(0), shown(62.35, 1), shown(42.35, 1)]).toEqual(["0%", "62.4%", "42.4%"]);
});
