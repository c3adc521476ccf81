import { expect, test } from "vitest";
import { declarer } from "../deals/auction";
import { formatLink, parseLink } from "./link";
import { callsOf, dealerOf, vulnerableOn, withDeclarerSouth } from "./linkedDeal";

const ALL = "AKQJT98765432";
/** North holds the spades, West the hearts, East the diamonds and South the clubs. */
const DIGITS = ["0", "1", "2", "3"].map((seat) => seat.repeat(13)).join("");
const BOARDS = Array.from({ length: 16 }, (_, index) => index + 1);

test("boards have the dealers and vulnerabilities of Law 2, repeating after 16", () => {
  const vulnerable = "None NS EW All NS EW All None EW All None NS All None NS EW".split(" ");
  for (const boards of [BOARDS, BOARDS.map((board) => board + 16)]) {
    expect(boards.map(dealerOf).join("")).toBe("NESW".repeat(4));
    expect(boards.map(vulnerableOn)).toEqual(vulnerable);
  }
});

test("a link's digits give each card's holder, from the ace of spades down", () => {
  const { board, hands } = parseLink(`#12z3${DIGITS.slice(1, -1)}0`);
  expect(board).toBe(12);
  expect(hands).toEqual({
    N: ["KQJT98765432", "", "", "2"],
    W: ["", ALL, "", ""],
    E: ["", "", ALL, ""],
    S: ["A", "", "", "AKQJT9876543"],
  });
});

test("an auction and its footnote marks are read, and written back the same", () => {
  const link = `#7z1n2cfxrppp${DIGITS}`;
  const deal = parseLink(link);
  expect(callsOf(deal)).toEqual(["1NT", "2C", "X", "XX", "Pass", "Pass", "Pass"]);
  expect(deal.calls.filter(({ marked }) => marked)).toEqual([{ call: "2C", marked: true }]);
  expect(formatLink(deal)).toBe(link);
});

test.each([
  `viewer.htm#7Z1NT${DIGITS}`,
  `#7z1n${DIGITS}>.`,
  `#7z1n${DIGITS.slice(0, 20)}\n ${DIGITS.slice(20)}`,
  `#7z1n%0D%0A${DIGITS}%20`,
])("a link that an e-mail has changed to %j still opens", (link) => {
  expect(formatLink(parseLink(link))).toBe(`#7z1n${DIGITS}`);
});

test.each([
  [`#0z${DIGITS}`, "has a board number"],
  [`#1z${DIGITS.slice(2)}`, "has 50. It may be cut off"],
  [`#1z3${DIGITS.slice(1)}`, "gives North 12 cards"],
  [`#1z1sq${DIGITS}`, "cannot be read at “q”"],
  [`#1z1s1h${DIGITS}`, "Call 2 of the link’s auction, 1H, is illegal"],
])("%s is refused with a reason", (link, reason) => {
  expect(() => parseLink(link)).toThrow(reason);
});

test.each(BOARDS)("rotating board %i keeps declarer's cards and vulnerability", (board) => {
  const deal = parseLink(`#${board}z1sppp${DIGITS}`);
  const was = dealerOf(board);
  const turned = withDeclarerSouth(deal);
  if (was === "S") return expect(turned).toBeUndefined();
  const sidesVulnerable = (number: number, seat: string) =>
    ("NS".includes(seat) ? ["NS", "EW"] : ["EW", "NS"]).map((side) =>
      ["All", side].includes(vulnerableOn(number)),
    );
  expect(declarer(dealerOf(turned!.board), callsOf(turned!))).toBe("S");
  expect(turned!.hands.S).toEqual(deal.hands[was]);
  expect(sidesVulnerable(turned!.board, "S")).toEqual(sidesVulnerable(board, was));
});

// These links are from the article that defines the format. Boards repeat after 16.
test.each([
  [
    "1zppp1dp1sp2sppp1101231022203013301112022302321013103333212302001203",
    "78zppp1dp1sp2sppp0020310233321201120003233123130201021111303123220321",
    { board: 1, seat: "E" },
  ],
  [
    "2z1C1D1Sp2sppp2111122101201123230010022333302030211032020330321133",
    "89z1C1D1Sp2sppp0333300313013302021131100222210121033120101221203322",
    { board: 2, seat: "W" },
  ],
])("the published deal %s rotates as published", (link, rotated, turn) => {
  const expected = parseLink(rotated);
  expect(withDeclarerSouth(parseLink(link))).toEqual({
    ...expected,
    board: expected.board % 16,
    turn,
  });
});
