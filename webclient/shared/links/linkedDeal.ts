/**
 * Describes the deal that a link holds, and works out its contract, tricks and turning. The viewer
 * must work with no server, so this repeats parts of `appliance/bridge`.
 */
import type { Api } from "../api";
import { RANKS, splitContract } from "../Contract";
import {
  bySeat,
  CLOCKWISE,
  type Hands,
  holder,
  type Seat,
  seatAfter,
  SPADES_FIRST,
} from "../deals/cards";
import { words } from "../words";
import { linkWords } from "./words";

export interface LinkedCall {
  call: string;
  /** Whether it has a footnote mark. */
  marked: boolean;
  /** How many players lost their turn before it. */
  skipped?: number;
  insufficient?: boolean;
}

export interface LinkedCard {
  seat: Seat;
  /** The rank and then the suit, or null if nobody recorded the card. */
  card: string | null;
  revoke?: boolean;
}

export interface Declared {
  contract: string;
  declarer: Seat;
}

export interface LinkedDeal {
  /** The number that gives the dealer and vulnerability. A turned deal's own is in `turn`. */
  board: number;
  hands: Hands;
  calls: LinkedCall[];
  /** The contract, which counts only while the auction is not over. */
  stated?: Declared | "passed out";
  dummyDeclares?: boolean;
  cards: LinkedCard[];
  /** Declarer's tricks, which count only where the cards do not settle them. */
  tricks?: number;
  /** The board's own number, and the seat that has been turned to South. */
  turn?: { board: number; seat: Seat };
}

const VULNERABLE = ["None", "NS", "EW", "All"] as const;

export const BOARD_CYCLE = Array.from({ length: 16 }, (_, place) => place + 1);
export const dealerOf = (board: number) => seatAfter("N", board - 1);
export const vulnerableOn = (board: number) =>
  VULNERABLE[(board - 1 + Math.floor((board - 1) / 4)) % 4] as Api["Vulnerability"];
export const callsOf = ({ calls }: LinkedDeal) => calls.map(({ call }) => call);
export const isBid = ({ call }: LinkedCall) => /^\d/.test(call);
export const placesBetween = (from: Seat, to: Seat) =>
  (CLOCKWISE.indexOf(to) - CLOCKWISE.indexOf(from) + 4) % 4;
export const sameSide = (one: Seat, other: Seat) => placesBetween(one, other) % 2 === 0;

/** Returns who was dealt a card, which is written with its rank first. */
export const holderOfCard = (hands: Hands, card: string) =>
  holder(
    hands,
    SPADES_FIRST.findIndex((suit) => suit === card[1]),
    card.charAt(0),
  );

export const titleOf = ({ board, turn }: LinkedDeal) =>
  turn ? linkWords.turned(turn.board) : words.board(board);

/** Returns the calls, each with the seat that made it. */
export function seatedCalls({ board, calls }: LinkedDeal) {
  let turns = 0;
  return calls.map((each) => {
    turns += 1 + (each.skipped ?? 0);
    return { ...each, seat: seatAfter(dealerOf(board), turns - 1) };
  });
}

/** Whether the auction has ended. Passes that deprived somebody of a turn do not end it. */
export const isOver = (calls: LinkedCall[]) =>
  calls.length > 3 && calls.slice(-3).every(({ call, skipped }) => call === "Pass" && !skipped);

/** Returns the contract that the calls have reached so far, if anybody has bid. */
export function bidSoFar(linked: LinkedDeal): Declared | undefined {
  const calls = seatedCalls(linked).filter(({ call }) => call !== "Pass");
  const [last, final] = [calls.filter(isBid).pop(), calls[calls.length - 1]];
  if (!last || !final) return undefined;
  const first = calls.find(
    (each) => isBid(each) && sameSide(each.seat, last.seat) && each.call[1] === last.call[1],
  );
  return { contract: last.call + (isBid(final) ? "" : final.call), declarer: (first ?? last).seat };
}

/** Returns the contract and declarer: from the auction if it is over, or else as stated. */
export function declaredIn(linked: LinkedDeal): Declared | undefined {
  if (!isOver(linked.calls)) return linked.stated === "passed out" ? undefined : linked.stated;
  const bid = bidSoFar(linked);
  return bid && linked.dummyDeclares ? { ...bid, declarer: seatAfter(bid.declarer, 2) } : bid;
}

export const isPassedOut = (linked: LinkedDeal) =>
  !declaredIn(linked) && (linked.stated === "passed out" || isOver(linked.calls));

/**
 * Returns who won each complete trick. A trick with a card that was not recorded is taken to be won
 * by whoever led to the next.
 */
export function winners(linked: LinkedDeal): Seat[] {
  const { cards } = linked;
  const trumps = splitContract(declaredIn(linked)?.contract ?? "1NT").strain;
  return Array.from({ length: Math.floor(cards.length / 4) }, (_, number) => {
    const [trick, next] = [cards.slice(4 * number, 4 * number + 4), cards[4 * number + 4]];
    if (next && trick.some(({ card }) => !card)) return next.seat;
    const strength = ({ card }: LinkedCard) => {
      if (!card) return 0;
      const height = RANKS.length - RANKS.indexOf(card.charAt(0));
      return card[1] === trumps
        ? RANKS.length + height
        : card[1] === trick[0]?.card?.[1]
          ? height
          : 0;
    };
    return trick.reduce((best, each) => (strength(each) > strength(best) ? each : best)).seat;
  });
}

/** Returns declarer's tricks so far, unless an unknown card or a revoke leaves them in doubt. */
export function wonByDeclarer(linked: LinkedDeal): number | undefined {
  const declared = declaredIn(linked);
  if (!declared || linked.cards.some(({ card, revoke }) => !card || revoke)) return undefined;
  return winners(linked).filter((seat) => sameSide(seat, declared.declarer)).length;
}

/** Returns declarer's tricks, if all 52 cards were played and they settle the matter. */
export const tricksByPlay = (linked: LinkedDeal) =>
  linked.cards.length === 52 ? wonByDeclarer(linked) : undefined;

export const tricksIn = (linked: LinkedDeal) => tricksByPlay(linked) ?? linked.tricks;

/** Rotates the deal so that South is declarer. Returns undefined if South is already, or nobody is. */
export function withDeclarerSouth(linked: LinkedDeal): LinkedDeal | undefined {
  const seat = (declaredIn(linked) ?? bidSoFar(linked))?.declarer ?? "S";
  return seat === "S" ? undefined : rotated(linked, placesBetween(seat, "S"));
}

/** Returns a turned deal as it was dealt, or undefined if it has not been turned. */
export const turnedBack = (linked: LinkedDeal) =>
  linked.turn && rotated(linked, placesBetween("S", linked.turn.seat));

/** Moves every hand clockwise, and finds the board that has the new dealer and vulnerability. */
function rotated(linked: LinkedDeal, places: number): LinkedDeal {
  const { stated, turn = { board: linked.board, seat: "S" } } = linked;
  const was = vulnerableOn(linked.board);
  const vulnerable = places % 2 && was.length === 2 ? (was === "NS" ? "EW" : "NS") : was;
  const dealer = seatAfter(dealerOf(linked.board), places);
  const seat = seatAfter(turn.seat, 4 - places);
  const numbers = seat === "S" ? [turn.board, ...BOARD_CYCLE] : BOARD_CYCLE;
  return {
    ...linked,
    board: numbers.find((n) => dealerOf(n) === dealer && vulnerableOn(n) === vulnerable) ?? 1,
    hands: bySeat((each) => linked.hands[seatAfter(each, 4 - places)]),
    stated:
      typeof stated === "object"
        ? { ...stated, declarer: seatAfter(stated.declarer, places) }
        : stated,
    cards: linked.cards.map((each) => ({ ...each, seat: seatAfter(each.seat, places) })),
    turn: seat === "S" ? undefined : { board: turn.board, seat },
  };
}
