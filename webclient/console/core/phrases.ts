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

export const tablesInWords = (tables: number) =>
  `${Math.floor(tables)}${tables % 1 ? "½" : ""} tables`;

export const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

export const METHODS: Record<Api["Method"], string> = {
  matchpoints: "Matchpoints",
  butler: "Butler IMPs",
  cross_imps: "Cross-IMPs",
  aggregate: "Aggregate",
};

export const keysOf = <Key extends string>(named: Record<Key, unknown>) =>
  Object.keys(named) as Key[];

export const methodsFor = ({ contest }: Api["Rules"]) =>
  keysOf(METHODS).filter((each) => contest === "pairs" || each !== "aggregate");

export const CONTESTS: Record<Api["Contest"], string> = {
  pairs: "Pairs",
  teams: "Teams",
  swiss_pairs: "Swiss Pairs",
  swiss_teams: "Swiss Teams",
  individual: "Individual",
};

export const sessionTitle = ({ title, suffix }: Api["Details"]) =>
  suffix ? `${title} (${suffix})` : title;

/** A number as people type one: "2.5", "2,5", "−3" or "+3". */
export function typedNumber(text: string, field: string): number {
  const plain = text.trim().replace(",", ".").replace(/^[−–]/, "-");
  if (/^[+-]?(\d{1,6}(\.\d{0,2})?|\.\d\d?)$/.test(plain)) return Number(plain);
  throw new Problem("Enter a number, with at most two decimal places.", 422, field);
}

export const FEWEST_TABLES = 2;
export const MOST_TABLES = 40;
export const SIZES = range(2 * FEWEST_TABLES, 2 * MOST_TABLES).map((pairs) => pairs / 2);
