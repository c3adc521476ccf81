/** Tests the auction's rules against Laws 18, 19 and 22 of duplicate bridge. */
import { expect, test } from "vitest";
import { callsWithSeats, declarer, isAuctionOver, isLegalCall } from "./auction";

const calls = (auction: string) => auction.split(" ").filter(Boolean);

test.each([
  ["", false],
  ["Pass Pass Pass", false],
  ["Pass Pass Pass Pass", true],
  ["Pass Pass Pass 1C", false],
  ["1C Pass Pass X Pass Pass", false],
  ["1C Pass Pass Pass", true],
])("whether the auction '%s' is over: %s", (auction, over) => {
  expect(isAuctionOver(calls(auction))).toBe(over);
});

test.each([
  ["", "Pass 1C 1H 1S 1NT 2C 7NT"],
  ["1H", "Pass X 1S 1NT 2C 7NT"],
  ["1NT Pass", "Pass 2C 7NT"],
  ["1NT Pass Pass", "Pass X 2C 7NT"],
  ["1NT X", "Pass XX 2C 7NT"],
  ["1NT X Pass", "Pass 2C 7NT"],
  ["1NT X Pass Pass", "Pass XX 2C 7NT"],
  ["1NT X XX", "Pass 2C 7NT"],
  ["1NT X 2C", "Pass X 7NT"],
  ["7NT", "Pass X"],
  ["1H Pass Pass Pass", ""],
])("after '%s' the legal calls, of those tried, are '%s'", (auction, legal) => {
  const tried = calls("Pass X XX 1C 1H 1S 1NT 2C 7NT");
  expect(tried.filter((call) => isLegalCall(calls(auction), call))).toEqual(calls(legal));
});

test.each([
  ["N", "1S Pass 4S", "N"],
  ["E", "1C Pass 1H Pass 4H X", "W"],
  ["N", "1H 2H Pass 4H", "E"],
  ["W", "Pass 1NT Pass 3NT", "N"],
  ["S", "Pass Pass Pass Pass", undefined],
] as const)("when %s deals and the calls are '%s', declarer is %s", (dealer, auction, seat) => {
  expect(declarer(dealer, calls(auction))).toBe(seat);
});

test("calls go clockwise from the dealer", () => {
  const seats = callsWithSeats("S", calls("1C Pass 1H Pass 2H")).map(({ seat }) => seat);
  expect(seats).toEqual(["S", "W", "N", "E", "S"]);
});
