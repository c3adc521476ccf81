/** Labels, lists of options and small conversions that many of the console's screens use. */
import { type Api, Problem } from "../../shared/api";

export const WEEKDAYS = [
  "Monday",
  "Tuesday",
  "Wednesday",
  "Thursday",
  "Friday",
  "Saturday",
  "Sunday",
];

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const tablesInWords = (tables: number) =>
  `${Math.floor(tables)}${tables % 1 ? "½" : ""} tables`;

/** Returns the whole numbers from `first` to `last`, including both. */
export const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

export const METHODS: Record<Api["Method"], string> = {
  matchpoints: "Matchpoints",
  butler: "Butler IMPs",
  cross_imps: "Cross-IMPs",
  aggregate: "Aggregate",
};

/** Each unit as it is written in the middle of a sentence. */
export const UNITS_IN_SENTENCE: Record<Api["Unit"], string> = {
  matchpoints: "%",
  imps: "IMPs",
  points: "points",
  vps: "VPs",
  board_points: "points",
};

export const keysOf = <Key extends string>(named: Partial<Record<Key, unknown>>) =>
  Object.keys(named) as Key[];

export const sessionTitle = ({ title, suffix }: Api["Details"]) =>
  suffix ? `${title} (${suffix})` : title;

/**
 * Reads a number as people type one ("2.5", "2,5", "−3" or "+3"), or throws a `Problem` about
 * `field`.
 */
export function parseDecimal(text: string, field: string): number {
  const plain = text.trim().replace(",", ".").replace(/^[−–]/, "-");
  if (/^[+-]?(\d{1,6}(\.\d{0,2})?|\.\d\d?)$/.test(plain)) return Number(plain);
  throw new Problem("Enter a number, with at most two decimal places.", 422, field);
}

export const FEWEST_TABLES = 2;
export const MOST_TABLES = 40;
/** Every possible number of tables, including half tables. */
export const ROOM_SIZES = range(2 * FEWEST_TABLES, 2 * MOST_TABLES).map((pairs) => pairs / 2);

/** The short name of each artificial score, by its percentage. */
export const AVERAGE_NAMES = { 40: "Minus", 50: "Average", 60: "Plus" };
