/** Scores are looked up in a table that the server sends: no rule of bridge is written here. */
import type { Api } from "./api";
import { words } from "./words";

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

export const signed = (score: number) => (score < 0 ? `−${-score}` : score ? `+${score}` : "0");
export const sideScoring = (score: number) => (score < 0 ? "EW" : "NS");

/** "420 to N–S". */
export function scoreInWords(score: number): string {
  return `${Math.abs(score)} ${words.scoreTo(words.sideShort[sideScoring(score)])}`;
}
