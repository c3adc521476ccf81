/**
 * Names some boards, tables or rounds by their numbers. A phrase for a sentence has an article in
 * the languages that need one, as in "les donnes 4 et 5". A label has none.
 */
import { tPlural } from "../../../shared/language/translate";
import { listed, spans } from "../../../shared/words";

type Numbers = (string | number)[];

const boardsPhrase = (count: number, numbers: string) =>
  // Translators: This follows a verb or a word such as "for", so give it any article that it needs.
  tPlural("board {numbers}", "boards {numbers}", count, { numbers });

const tablesPhrase = (count: number, numbers: string) =>
  // Translators: This follows a verb or a word such as "for", so give it any article that it needs.
  tPlural("table {numbers}", "tables {numbers}", count, { numbers });

/** The phrases for sentences. A list reads "4, 5 and 6", and a span reads "4–6". */
export const numberedPhrases = {
  boardsListed: (boards: Numbers) => boardsPhrase(boards.length, listed(boards)),
  boardsSpanned: (boards: number[]) => boardsPhrase(boards.length, spans(boards)),
  tablesListed: (tables: Numbers) => tablesPhrase(tables.length, listed(tables)),
  tablesSpanned: (tables: number[]) => tablesPhrase(tables.length, spans(tables)),
  roundsListed: (rounds: Numbers) =>
    // Translators: This follows a verb or a word such as "for", so give it any article that it needs.
    tPlural("round {numbers}", "rounds {numbers}", rounds.length, { numbers: listed(rounds) }),
};

export const boardsLabel = (boards: number[]) =>
  // Translators: A label, with no article. {span} is "4" or "1–24".
  tPlural("board {span}", "boards {span}", boards.length, { span: spans(boards) });

export const tablesLabel = (tables: number[]) =>
  // Translators: A label, with no article. {span} is "4" or "1–6".
  tPlural("table {span}", "tables {span}", tables.length, { span: spans(tables) });
