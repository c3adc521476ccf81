/**
 * Parses and formats the links that hold a deal. The viewer must work with no server, so this
 * repeats `bridge/links.py`.
 */
import type { Api } from "../shared/api";
import { RANKS } from "../shared/Contract";
import { isLegalCall, declarer } from "../shared/deals/auction";
import {
  seatAfter,
  bySeat,
  CLOCKWISE,
  cardCount,
  type Hands,
  handWhere,
  holder,
  SPADES_FIRST,
} from "../shared/deals/cards";
import { words } from "../shared/words";

export interface LinkedDeal {
  board: number;
  hands: Hands;
  calls: { call: string; marked: boolean }[];
}

const SEAT_BY_DIGIT = "NWES";
const LETTER_BY_CALL: Record<string, string> = { Pass: "p", X: "x", XX: "r" };
const CALL_BY_LETTER: Record<string, string> = { p: "Pass", x: "X", r: "XX" };
const VULNERABLE = ["None", "NS", "EW", "All"] as const;

export const BOARD_CYCLE = Array.from({ length: 16 }, (_, place) => place + 1);
export const dealerOf = (board: number) => seatAfter("N", board - 1);
export const vulnerableOn = (board: number) =>
  VULNERABLE[(board - 1 + Math.floor((board - 1) / 4)) % 4] as Api["Vulnerability"];
export const callsOf = ({ calls }: LinkedDeal) => calls.map(({ call }) => call);

/** Reads the deal in a link. If it cannot, it throws an error that says what is wrong. */
export function parseLink(link: string): LinkedDeal {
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
    handWhere(
      (suit, rank) => SEAT_BY_DIGIT[Number(digits[13 * suit + RANKS.indexOf(rank)])] === seat,
    ),
  );
  const wrong = CLOCKWISE.find((seat) => cardCount(hands[seat]) !== 13);
  if (wrong)
    throw new Error(`The link gives ${words.seat[wrong]} ${cardCount(hands[wrong])} cards.`);
  const linked: LinkedDeal = { board: Number(board), hands, calls: [] };
  for (const token of bidding.match(/([1-7](nt?|[cdhs])|[pxr])f?|./g) ?? []) {
    const letters = token.replace(/f$/, "");
    const call = CALL_BY_LETTER[letters] ?? letters.toUpperCase().replace(/N$/, "NT");
    if (!CALL_BY_LETTER[letters] && letters.length < 2) {
      throw new Error(`The link’s auction cannot be read at “${token}”.`);
    }
    if (!isLegalCall(callsOf(linked), call)) {
      throw new Error(
        `Call ${linked.calls.length + 1} of the link’s auction, ${call}, is illegal.`,
      );
    }
    linked.calls.push({ call, marked: letters !== token });
  }
  return linked;
}

/** Returns the link's fragment, from the # on. */
export function formatLink({ board, hands, calls }: LinkedDeal): string {
  const bidding = calls.map(
    ({ call, marked }) =>
      (LETTER_BY_CALL[call] ?? call.slice(0, 2).toLowerCase()) + (marked ? "f" : ""),
  );
  const digits = SPADES_FIRST.map((_, suit) =>
    RANKS.map((rank) => SEAT_BY_DIGIT.indexOf(holder(hands, suit, rank) ?? "")).join(""),
  );
  return `#${board}z${bidding.join("")}${digits.join("")}`;
}

/**
 * Rotates the deal so that South is declarer. Returns undefined if South is declarer already, or
 * nobody is.
 */
export function withDeclarerSouth(linked: LinkedDeal): LinkedDeal | undefined {
  const seat = declarer(dealerOf(linked.board), callsOf(linked)) ?? "S";
  const places = (6 - CLOCKWISE.indexOf(seat)) % 4;
  if (!places) return undefined;
  const was = vulnerableOn(linked.board);
  const vulnerable = places % 2 && was.length === 2 ? (was === "NS" ? "EW" : "NS") : was;
  const dealer = seatAfter(dealerOf(linked.board), places);
  const board =
    BOARD_CYCLE.find((n) => dealerOf(n) === dealer && vulnerableOn(n) === vulnerable) ?? 1;
  return { ...linked, board, hands: bySeat((each) => linked.hands[seatAfter(each, 4 - places)]) };
}

/** Returns the calls in the form that `Auction` draws. */
export const callViews = ({ board, calls }: LinkedDeal) =>
  calls.map(({ call, marked }, place) => ({
    seat: seatAfter(dealerOf(board), place),
    call,
    note: marked ? "" : null,
  }));
