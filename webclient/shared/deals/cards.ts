/**
 * Reads and edits hands in the server's form: for each seat, the ranks in each suit from spades
 * down.
 */
import type { Api } from "../api";
import { RANKS } from "../Contract";

export type Seat = Api["Seat"];
export type Hands = Record<Seat, string[]>;

export const CLOCKWISE: Seat[] = ["N", "E", "S", "W"];
export const SPADES_FIRST = ["S", "H", "D", "C"] as const;

export const seatAfter = (seat: Seat, places = 1) =>
  CLOCKWISE[(CLOCKWISE.indexOf(seat) + places) % 4] as Seat;

export function bySeat<T>(value: (seat: Seat) => T): Record<Seat, T> {
  return { N: value("N"), E: value("E"), S: value("S"), W: value("W") };
}

/** Builds a hand of the cards for which `holds` is true. It is given a suit's index and a rank. */
export const handWhere = (holds: (suit: number, rank: string) => boolean) =>
  SPADES_FIRST.map((_, suit) => RANKS.filter((rank) => holds(suit, rank)).join(""));

export const NO_CARDS: Hands = bySeat(() => handWhere(() => false));

export const cardCount = (hand: string[]) => hand.join("").length;

export const highCardPoints = (hand: string[]) =>
  hand
    .join("")
    .split("")
    .reduce((sum, rank) => sum + "JQKA".indexOf(rank) + 1, 0);

export const holder = (hands: Hands, suit: number, rank: string) =>
  CLOCKWISE.find((seat) => hands[seat][suit]?.includes(rank));

/** Gives the card to the seat `to`, whoever had it. If that seat had it already, takes it away. */
export function toggleCard(hands: Hands, to: Seat, suit: number, rank: string): Hands {
  return bySeat((seat) =>
    handWhere((s, r) => {
      const held = holder(hands, s, r) === seat;
      return s === suit && r === rank ? seat === to && !held : held;
    }),
  );
}

/**
 * Returns the whole deal once three hands have thirteen cards, by giving the rest to the fourth.
 */
export function completeDeal(hands: Hands): Hands | undefined {
  const short = CLOCKWISE.filter((seat) => cardCount(hands[seat]) !== 13);
  if (short.length > 1) return undefined;
  return bySeat((seat) => handWhere((s, r) => (holder(hands, s, r) ?? short[0]) === seat));
}

export const asPbn = (hands: Hands) => `N:${CLOCKWISE.map((s) => hands[s].join(".")).join(" ")}`;
