/** Edits and keeps a club's movement cards while they are being typed in. */
import type { Api } from "../../../shared/api";
import { range } from "../../core/wording/phrases";

export type TypedCards = Api["MovementCards"];
type Cell = TypedCards["tables"][number][number];

const BLANK: Cell = ["", "", ""];

export function resized(cards: TypedCards, tables: number, rounds: number): TypedCards {
  const card = (table: number) =>
    range(0, rounds - 1).map((at) => cards.tables[table]?.[at] ?? BLANK);
  return { ...cards, tables: range(0, tables - 1).map(card) };
}

export const NEW_CARDS = resized({ name: "", boards_per_round: 3, tables: [] }, 4, 7);

export function withText(
  cards: TypedCards,
  table: number,
  round: number,
  column: number,
  text: string,
): TypedCards {
  const changed = (cell: Cell) => cell.map((old, at) => (at === column ? text : old)) as Cell;
  return {
    ...cards,
    tables: cards.tables.map((card, t) =>
      t === table ? card.map((cell, r) => (r === round ? changed(cell) : cell)) : card,
    ),
  };
}

export const hasTwoRounds = (cards: TypedCards) =>
  cards.tables.every((card) => card.slice(0, 2).every((cell) => cell.every((text) => text.trim())));

/**
 * Fills each empty box by repeating the step from round 1 to round 2: whoever followed a pair
 * into its seat follows it always, and each table's boards go up by as many again.
 */
export function withPatternContinued(cards: TypedCards): TypedCards {
  const first = (cell?: Cell) => parseInt(cell?.[2] ?? "");
  const follower: Record<string, string | undefined> = {};
  for (const [one, two] of cards.tables) {
    for (const seat of [0, 1]) follower[one?.[seat]?.trim() ?? ""] = two?.[seat]?.trim();
  }
  const length = cards.boards_per_round;
  const rounds = cards.tables[0]?.length ?? 0;
  const starts = cards.tables.map((card) => Math.max(first(card[0]) || 0, first(card[1]) || 0));
  const boards = Math.max(rounds * length, ...starts.map((start) => start + length - 1));
  const carried = (card: Cell[]) => {
    const step = first(card[1]) - first(card[0]);
    const filled: Cell[] = [];
    for (const [ns, ew, held] of card) {
      const last = filled[filled.length - 1] ?? BLANK;
      const next = ((first(last) - 1 + step + boards) % boards) + 1;
      const span = length > 1 ? `${next}-${next + length - 1}` : String(next);
      filled.push([
        ns || (follower[last[0].trim()] ?? ""),
        ew || (follower[last[1].trim()] ?? ""),
        held || (next ? span : "-"),
      ]);
    }
    return filled;
  };
  return { ...cards, tables: cards.tables.map(carried) };
}

/**
 * Keeps unsaved cards in the browser, so that hundreds of numbers survive a wrong tap or a phone
 * going to sleep.
 */
export const cardDrafts = {
  load(name: string): TypedCards | undefined {
    try {
      return (
        (JSON.parse(localStorage.getItem(`cards/${name}`) ?? "null") as TypedCards | null) ??
        undefined
      );
    } catch {
      return undefined;
    }
  },
  keep(name: string, cards?: TypedCards): void {
    try {
      if (cards) localStorage.setItem(`cards/${name}`, JSON.stringify(cards));
      else localStorage.removeItem(`cards/${name}`);
    } catch {
      // Private browsing keeps nothing, and the editor works without.
    }
  },
};
