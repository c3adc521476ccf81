/** A session's seats, in the order in which they are named. */
import type { Api } from "../../../shared/api";
import { words } from "../../../shared/words";
import type { Shown } from "../../sessions/currentSession";

type Pair = Api["StartingPair"];

export interface Seat {
  key: string;
  pair: Pair;
  slot: number;
  /** "Table 3", or "Pair 7" where there is no movement. */
  group: string;
  name: string;
}

/** It is scored from travellers alone, so where it started means nothing. */
export const onPaper = ({ sections }: Shown, { table }: Pair) =>
  sections.some((each) => each.paper_boards > 0 && each.table_numbers.includes(table));

/** In an individual, those who miss round 1 are beyond the last table. */
const sitsOut = ({ sections }: Shown, { table }: Pair) =>
  !sections.some((each) => each.table_numbers.includes(table));

export function pairsInOrder(session: Shown): Pair[] {
  const section = ({ table }: Pair) =>
    Math.max(
      0,
      session.sections.findIndex((each) => each.table_numbers.includes(table)),
    );
  const place = (pair: Pair) =>
    onPaper(session, pair) ? Number(pair.number) : 2 * pair.table + Number(pair.side === "EW");
  const at = (pair: Pair) => session.pairs.indexOf(pair);
  return [...session.pairs].sort(
    (a, b) => section(a) - section(b) || place(a) - place(b) || at(a) - at(b),
  );
}

export const seatName = (session: Shown, pair: Pair, slot: number) =>
  onPaper(session, pair)
    ? `player ${slot + 1}`
    : sitsOut(session, pair)
      ? pair.label
      : words.seat[pair.seats[slot] as Api["Seat"]];

export const groupName = (session: Shown, pair: Pair) =>
  onPaper(session, pair)
    ? words.pair(pair)
    : sitsOut(session, pair)
      ? "Sitting out"
      : `Table ${pair.table}`;

export function seatsOf(session: Shown): Seat[] {
  const seats: Seat[] = [];
  for (const pair of pairsInOrder(session)) {
    const group = groupName(session, pair);
    pair.names.forEach((_, slot) => {
      const name = seatName(session, pair, slot);
      seats.push({ key: `${pair.id}/${slot}`, pair, slot, group, name });
    });
  }
  return seats;
}
