/** Labels, lists of options and small conversions that many of the console's screens use. */
import { type Api, Problem } from "../../../shared/api";
import { weekdayName } from "../../../shared/language/dates";
import { localFigure, t, tContext, tPlural } from "../../../shared/language/translate";

export const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6].map((day) => weekdayName(day));

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const tablesInWords = (tables: number) =>
  tables % 1
    ? // Translators: {count} is the number of full tables. There is half a table more.
      tPlural("{count}½ tables", "{count}½ tables", Math.floor(tables))
    : tPlural("{count} table", "{count} tables", tables);

/** Writes a whole number with its thousands marked, as in "2,500". */
export const withThousands = (number: number) =>
  localFigure(String(number).replace(/\B(?=(\d{3})+$)/g, ","));

/** Returns the whole numbers from `first` to `last`, including both. */
export const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

export const METHODS: Record<Api["Method"], string> = {
  matchpoints: t("Matchpoints"),
  butler: t("Butler IMPs"),
  cross_imps: t("Cross-IMPs"),
  aggregate: t("Aggregate"),
};

/** Each unit as it is written in the middle of a sentence. */
export const UNITS_IN_SENTENCE: Record<Api["Unit"], string> = {
  matchpoints: "%",
  imps: t("IMPs"),
  points: tContext("unit after a figure", "points"),
  vps: t("VPs"),
  board_points: tContext("unit after a figure", "points"),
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
  throw new Problem(t("Enter a number, with at most two decimal places."), 422, field);
}

export const FEWEST_TABLES = 2;
export const MOST_TABLES = 40;
/** Every possible number of tables, including half tables. */
export const ROOM_SIZES = range(2 * FEWEST_TABLES, 2 * MOST_TABLES).map((pairs) => pairs / 2);

/** The short name of each artificial score, by its percentage. */
export const AVERAGE_NAMES = {
  40: tContext("average minus", "Minus"),
  50: tContext("artificial score", "Average"),
  60: tContext("average plus", "Plus"),
};
