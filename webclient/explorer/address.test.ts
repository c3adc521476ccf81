import { expect, test } from "vitest";
import { formatAddress, parseAddress, type Place } from "./address";

const PLACES: Record<string, Place> = {
  ranking: { page: "ranking" },
  "pair-3": { page: "pair", pair: "3" },
  "pair-3%20NS": { page: "pair", pair: "3 NS" },
  "form-12": { page: "form", pair: "12" },
  "board-7": { page: "board", field: "", board: 7 },
  "board-B21": { page: "board", field: "B", board: 21 },
  p3b7: { page: "result", pair: "3", board: 7 },
  p1bb12: { page: "result", pair: "1b", board: 12 },
  "play-7": { page: "play", field: "", board: 7 },
  "play-A7-3NTXX-W-TC": {
    page: "play",
    field: "A",
    board: 7,
    chosen: { contract: "3NTXX", declarer: "W", lead: "TC" },
  },
};

test.each(Object.entries(PLACES))("%s is read and written", (address, place) => {
  expect(parseAddress(address)).toEqual(place);
  expect(formatAddress(place)).toBe(address);
});

test("a match in the plain report leads to the team's card", () => {
  expect(parseAddress("match-4-13")).toEqual({ page: "pair", pair: "4" });
});

test.each(["", "pair-", "board-x", "play-7-8S-N", "%", "table=3&card=abc"])(
  "%s names no place",
  (address) => expect(parseAddress(address)).toBeUndefined(),
);
