/**
 * Looks up and formats scores. The server sends the table of scores, so no scoring rule is written
 * here.
 */
import type { Api } from "../api";
import { localFigure, t } from "../language/translate";
import { words } from "../words";

/** Declarer's score, by contract, then vulnerability (0 or 1), then tricks. */
export type ScoreTable = Record<string, number[][]>;

export function nsScore(
  table: ScoreTable,
  { contract, declarer, tricks }: Api["PlayedJson"],
  vulnerable: Api["Vulnerability"],
): number | undefined {
  const side = "NS".includes(declarer) ? "NS" : "EW";
  const score = table[contract]?.[Number(vulnerable === "All" || vulnerable === side)]?.[tricks];
  return score && (side === "NS" ? score : -score);
}

export const signed = (score: number) =>
  (score < 0 ? "−" : score ? "+" : "") + localFigure(Math.abs(score));

/**
 * Formats a board's figure or a total: "6.20" at matchpoints, and "+3" or "−0.25" in IMPs or
 * points.
 */
export function inUnit(figure: number, unit: Api["Unit"], places = figure % 1 ? 2 : 0): string {
  const sign = figure < 0 ? "−" : figure && (unit === "imps" || unit === "points") ? "+" : "";
  return sign + localFigure(Math.abs(figure).toFixed(places));
}

/** Formats how well a pair did: "62%", or "+3" in IMPs or points. */
export function formatScore(
  unit: Api["Unit"],
  figure?: number | null,
  percent?: number | null,
  places = 0,
): string {
  if (unit !== "matchpoints") return figure == null ? "" : inUnit(figure, unit);
  if (percent == null) return "";
  // On a board, an exact half goes away from 50, so that the two sides' shares add up to 100. In a
  // total it goes up. The nudge also covers a float, such as 62.35, that lies just short of a half.
  const nudge = percent < 50 && !places ? -1e-9 : 1e-9;
  return `${localFigure(Math.abs(percent + nudge).toFixed(places))}%`;
}

export const sideScoring = (score: number) => (score < 0 ? "EW" : "NS");

/** Formats North-South's score, as in "420 to N–S". */
export function scoreInWords(score: number): string {
  const side = words.sideShort[sideScoring(score)];
  // Translators: {score} is a number of points, and {side} is "N–S" or "E–W".
  return t("{score} to {side}", { score: Math.abs(score), side });
}
