/**
 * Gives whole labels for each sort of entrant. There is no bare noun, since its gender and case differ
 * between languages. A screen with a sentence about one writes it for each `key`.
 */
import { t, tContext, tPlural } from "../../shared/language/translate";

export type EntrantKey = "pair" | "team" | "player";

export interface EntrantWords<Key extends EntrantKey = EntrantKey> {
  key: Key;
  /** A column's or a field's label, such as "Pair". */
  label: string;
  /** The label for several, such as "Pairs". */
  pluralLabel: string;
  /** Names one by its number, as in "Pair 7". */
  withNumber: (number: string | number) => string;
  /** Names one inside a sentence, as in "pair 7". Other languages may add an article. */
  inSentence: (number: string) => string;
  /** Counts them, as in "7 pairs". */
  counted: (count: number) => string;
}

export const PAIR: EntrantWords<"pair"> = {
  key: "pair",
  label: t("Pair"),
  pluralLabel: t("Pairs"),
  withNumber: (number) => t("Pair {number}", { number }),
  inSentence: (number) =>
    tContext("inside a sentence, with any article", "pair {number}", { number }),
  counted: (count) => tPlural("{count} pair", "{count} pairs", count),
};

export const TEAM: EntrantWords<"team"> = {
  key: "team",
  label: t("Team"),
  pluralLabel: t("Teams"),
  withNumber: (number) => t("Team {number}", { number }),
  inSentence: (number) =>
    tContext("inside a sentence, with any article", "team {number}", { number }),
  counted: (count) => tPlural("{count} team", "{count} teams", count),
};

export const PLAYER: EntrantWords<"player"> = {
  key: "player",
  label: t("Player"),
  pluralLabel: t("Players"),
  withNumber: (number) => t("Player {number}", { number }),
  inSentence: (number) =>
    tContext("inside a sentence, with any article", "player {number}", { number }),
  counted: (count) => tPlural("{count} player", "{count} players", count),
};
