/** The rules of card play, and what the analysis says about each card. A card is written "KH". */
import { RANKS, type Strain } from "../../Contract";
import { bySeat, type Hands, type Seat, seatAfter, SPADES_FIRST } from "../cards";

export interface SeatedCard {
  seat: Seat;
  card: string;
}

export interface FinishedTrick {
  cards: SeatedCard[];
  winner: Seat;
}

export interface Position {
  /** The cards that each seat has yet to play, from the top spade down. */
  held: Record<Seat, string[]>;
  finished: FinishedTrick[];
  /** The cards of the unfinished trick. */
  trick: SeatedCard[];
  turn: Seat;
  declarersTricks: number;
}

/** Declarer's tricks in all, after each legal card and the best play from there. */
export type CardValues = Record<string, number>;

export interface AnalysisQuestion {
  hands: Hands;
  strain: Strain;
  declarer: Seat;
  /** The cards so far, from the opening lead. */
  played: string[];
  bestLine?: boolean;
}

export interface Analysis {
  tricks: CardValues;
  /** The rest of the cards with the best play, if that was asked for. */
  line?: string[] | null;
}

/** Analyses a position. If it cannot, it throws an `Error` whose message is for the user. */
export type Analyse = (question: AnalysisQuestion) => Promise<Analysis>;

export const suitOf = (card: string) => card.charAt(1);

export const isDeclaring = (seat: Seat, declarer: Seat) =>
  seat === declarer || seat === seatAfter(declarer, 2);

/** Lists a hand's cards, from the top spade down. */
export const cardsIn = (hand: string[]) =>
  ([] as string[]).concat(
    ...SPADES_FIRST.map((suit, at) => (hand[at] ?? "").split("").map((rank) => rank + suit)),
  );

function winnerOf(cards: SeatedCard[], strain: Strain): Seat {
  const height = (card: string) => -RANKS.indexOf(card.charAt(0));
  const beats = (card: string, best: string) =>
    suitOf(card) === suitOf(best) ? height(card) > height(best) : suitOf(card) === strain;
  return cards.reduce((best, each) => (beats(each.card, best.card) ? each : best)).seat;
}

/** Returns the position after some legal cards have been played, from the opening lead. */
export function positionAfter({ hands, strain, declarer, played }: AnalysisQuestion): Position {
  const finished: FinishedTrick[] = [];
  let trick: SeatedCard[] = [];
  let turn = seatAfter(declarer);
  for (const card of played) {
    trick.push({ seat: turn, card });
    turn = seatAfter(turn);
    if (trick.length === 4) {
      turn = winnerOf(trick, strain);
      finished.push({ cards: trick, winner: turn });
      trick = [];
    }
  }
  return {
    held: bySeat((seat) => cardsIn(hands[seat]).filter((card) => !played.includes(card))),
    finished,
    trick,
    turn,
    declarersTricks: finished.filter(({ winner }) => isDeclaring(winner, declarer)).length,
  };
}

/** Returns the cards that may be played next. There are none once the hand is over. */
export function legalCards({ held, trick: [led], turn }: Position): string[] {
  const following = held[turn].filter((card) => led && suitOf(card) === suitOf(led.card));
  return following.length ? following : held[turn];
}

/** Returns declarer's tricks after the best card: the most for declarer, the fewest for a defender. */
export function bestValue(values: CardValues, turn: Seat, declarer: Seat): number {
  return (isDeclaring(turn, declarer) ? Math.max : Math.min)(...Object.values(values));
}

/** Returns how many tricks a card gave away, compared with its player's best card. */
export function costOf({ seat, card }: SeatedCard, values: CardValues, declarer: Seat): number {
  const best = bestValue(values, seat, declarer);
  return Math.abs((values[card] ?? best) - best);
}

/** Whether the play has kept to a line since `from`, the number of cards when it was asked for. */
export const keepsTo = (line: { from: number; cards: string[] }, played: string[]) =>
  played.length >= line.from && played.every((card, at) => card === line.cards[at]);

/** Returns the first par contract, or 1NT by South if the deal has none. */
export function parContract(
  par: { contracts: { contract: string; by: string }[] } | null | undefined,
): { contract: string; declarer: Seat } {
  const { contract = "1NT", by = "S" } = par?.contracts[0] ?? {};
  return { contract, declarer: by.charAt(0) as Seat };
}
