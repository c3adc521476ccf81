import { expect, test } from "vitest";
import { bestValue, costOf, keepsTo, legalCards, parContract, positionAfter } from "./cardPlay";
import type { Strain } from "../../Contract";

const hands = {
  N: ["AKJ85", "72", "KQ4", "A63"],
  E: ["73", "KQJ96", "J85", "K92"],
  S: ["QT64", "83", "A972", "QJ5"],
  W: ["92", "AT54", "T63", "T874"],
};
const after = (cards: string, strain: Strain = "S") =>
  positionAfter({ hands, strain, declarer: "N", played: cards.split(" ").filter(Boolean) });
const TWO_HEARTS = "KH 3H 4H 2H QH 8H 5H 7H";

test("declarer's left-hand opponent may lead any card", () => {
  expect(after("").turn).toBe("E");
  expect(legalCards(after("")).join(" ")).toBe("7S 3S KH QH JH 9H 6H JD 8D 5D KC 9C 2C");
});

test("a player must follow suit, and may otherwise play anything", () => {
  expect(legalCards(after("KH"))).toEqual(["8H", "3H"]);
  expect(legalCards(after(`${TWO_HEARTS} JH`))).toHaveLength(11);
});

test("the highest card of the suit led wins, and leads to the next trick", () => {
  const position = after("KH 3H AH 2H");
  expect([position.turn, position.declarersTricks, position.trick]).toEqual(["W", 0, []]);
  expect(after("9C JC TC 3C").turn).toBe("S");
});

test("the highest trump wins, but a discard never does", () => {
  const ruffed = `${TWO_HEARTS} JH 4S AH 5S`;
  expect([after(ruffed).turn, after(ruffed).declarersTricks]).toEqual(["N", 1]);
  expect([after(ruffed, "NT").turn, after(ruffed, "NT").declarersTricks]).toEqual(["W", 0]);
});

test("playing any legal card each time uses up the pack in thirteen tricks", () => {
  const played: string[] = [];
  for (let count = 0; count < 52; count++) {
    const legal = legalCards(after(played.join(" ")));
    played.push(legal[count % legal.length] ?? "");
  }
  expect(new Set(played).size).toBe(52);
  expect(after(played.join(" ")).finished).toHaveLength(13);
  expect(legalCards(after(played.join(" ")))).toEqual([]);
});

test("declarer and dummy want the most tricks for declarer, and the defenders the fewest", () => {
  const values = { KH: 9, "2C": 11, "7S": 10 };
  expect([bestValue(values, "S", "N"), bestValue(values, "E", "N")]).toEqual([11, 9]);
  expect(costOf({ seat: "E", card: "2C" }, values, "N")).toBe(2);
  expect(costOf({ seat: "N", card: "2C" }, values, "N")).toBe(0);
  expect(costOf({ seat: "N", card: "7S" }, values, "N")).toBe(1);
});

test("a best line ends when another card is played, or the play goes back before it", () => {
  const line = { from: 1, cards: ["KH", "3H", "4H"] };
  const kept = [["KH"], ["KH", "3H"], ["KH", "8H"], []].map((played) => keepsTo(line, played));
  expect(kept).toEqual([true, true, false, false]);
});

test("the contract starts from par, if the deal has one", () => {
  const par = { contracts: [{ contract: "5HX", by: "EW" }] };
  expect(parContract(par)).toEqual({ contract: "5HX", declarer: "E" });
  expect(parContract({ contracts: [] })).toEqual({ contract: "1NT", declarer: "S" });
  expect(parContract(null)).toEqual({ contract: "1NT", declarer: "S" });
});
