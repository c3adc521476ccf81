/** A deal in a link. This page must work with no server, so it repeats `bridge/links.py`. */
import type { Api } from "../shared/api";
import { RANKS } from "../shared/Contract";
import { allows, declarer } from "../shared/deals/auction";
import {
  after,
  bySeat,
  CLOCKWISE,
  count,
  type Hands,
  handWhere,
  holder,
  SPADES_FIRST,
} from "../shared/deals/cards";
import { words } from "../shared/words";

export interface Linked {
  board: number;
  hands: Hands;
  calls: { call: string; marked: boolean }[];
}

const DIGITS = "NWES";
const LETTERS: Record<string, string> = { Pass: "p", X: "x", XX: "r" };
const CALLS: Record<string, string> = { p: "Pass", x: "X", r: "XX" };
const VULNERABLE = ["None", "NS", "EW", "All"] as const;

export const CYCLE = Array.from({ length: 16 }, (_, place) => place + 1);
export const dealerOf = (board: number) => after("N", board - 1);
export const vulnerableOn = (board: number) =>
  VULNERABLE[(board - 1 + Math.floor((board - 1) / 4)) % 4] as Api["Vulnerability"];
export const callsOf = ({ calls }: Linked) => calls.map(({ call }) => call);

/** Throws an error that says what is wrong with it. */
export function read(link: string): Linked {
  const text = link
    .slice(link.lastIndexOf("#") + 1)
    .toLowerCase()
    .replace(/\s|%20|%0[ad]/g, "");
  const [, board = "", bidding = "", digits = ""] =
    /^(\d{1,5})z(.*?)(\d*)[.,>)]*$/.exec(text) ?? [];
  if (!Number(board))
    throw new Error("A deal’s link has a board number, z, any auction, and 52 digits.");
  if (digits.length !== 52) {
    throw new Error(`The link must end in 52 digits, but has ${digits.length}. It may be cut off.`);
  }
  const hands = bySeat((seat) =>
    handWhere((suit, rank) => DIGITS[Number(digits[13 * suit + RANKS.indexOf(rank)])] === seat),
  );
  const wrong = CLOCKWISE.find((seat) => count(hands[seat]) !== 13);
  if (wrong) throw new Error(`The link gives ${words.seat[wrong]} ${count(hands[wrong])} cards.`);
  const linked: Linked = { board: Number(board), hands, calls: [] };
  for (const token of bidding.match(/([1-7](nt?|[cdhs])|[pxr])f?|./g) ?? []) {
    const letters = token.replace(/f$/, "");
    const call = CALLS[letters] ?? letters.toUpperCase().replace(/N$/, "NT");
    if (!CALLS[letters] && letters.length < 2) {
      throw new Error(`The link’s auction cannot be read at “${token}”.`);
    }
    if (!allows(callsOf(linked), call)) {
      throw new Error(
        `Call ${linked.calls.length + 1} of the link’s auction, ${call}, is illegal.`,
      );
    }
    linked.calls.push({ call, marked: letters !== token });
  }
  return linked;
}

export function write({ board, hands, calls }: Linked): string {
  const bidding = calls.map(
    ({ call, marked }) => (LETTERS[call] ?? call.slice(0, 2).toLowerCase()) + (marked ? "f" : ""),
  );
  const digits = SPADES_FIRST.map((_, suit) =>
    RANKS.map((rank) => DIGITS.indexOf(holder(hands, suit, rank) ?? "")).join(""),
  );
  return `#${board}z${bidding.join("")}${digits.join("")}`;
}

/** Nothing if South is declarer already, or nobody is. */
export function withDeclarerSouth(linked: Linked): Linked | undefined {
  const seat = declarer(dealerOf(linked.board), callsOf(linked)) ?? "S";
  const places = (6 - CLOCKWISE.indexOf(seat)) % 4;
  if (!places) return undefined;
  const was = vulnerableOn(linked.board);
  const vulnerable = places % 2 && was.length === 2 ? (was === "NS" ? "EW" : "NS") : was;
  const dealer = after(dealerOf(linked.board), places);
  const board = CYCLE.find((n) => dealerOf(n) === dealer && vulnerableOn(n) === vulnerable) ?? 1;
  return { ...linked, board, hands: bySeat((each) => linked.hands[after(each, 4 - places)]) };
}

export const shownCalls = ({ board, calls }: Linked) =>
  calls.map(({ call, marked }, place) => ({
    seat: after(dealerOf(board), place),
    call,
    note: marked ? "" : null,
  }));
