/** Divides a play into tricks, and works out who won each. */
import type { Api } from "../api";
import { RANKS } from "../Contract";
import { bySeat, type Hands, handWhere, type Seat, SPADES_FIRST } from "./cards";

/** A card as it was played. `card` is null if nobody saw it. */
export type LaidCard = Pick<Api["CardView"], "seat" | "card">;

export const suitOf = (laid?: LaidCard) => laid?.card?.charAt(1);

export function inTricks<Laid>(cards: Laid[]): Laid[][] {
  return cards.filter((_, at) => at % 4 === 0).map((_, n) => cards.slice(4 * n, 4 * n + 4));
}

/**
 * Returns who won each complete trick. A trick with an unseen card was won by whoever led to the
 * next, and has no winner until somebody has.
 */
export function trickWinners(cards: LaidCard[], trumps: string): (Seat | undefined)[] {
  const complete = inTricks(cards).filter((trick) => trick.length === 4);
  return complete.map((trick, number) => {
    if (trick.some((each) => !each.card)) return cards[4 * number + 4]?.seat;
    const strength = (each: LaidCard) => {
      const ofSuit = suitOf(each) === trumps ? 2 : Number(suitOf(each) === suitOf(trick[0]));
      return ofSuit * RANKS.length - RANKS.indexOf(each.card?.charAt(0) ?? "");
    };
    return trick.reduce((best, each) => (strength(each) > strength(best) ? each : best)).seat;
  });
}

/** Returns the cards that each seat played, as hands. */
export const handsPlayed = (cards: LaidCard[]): Hands =>
  bySeat((seat) =>
    handWhere((suit, rank) =>
      cards.some((each) => each.seat === seat && each.card === rank + SPADES_FIRST[suit]),
    ),
  );
