/** Matches what was typed against labels and their synonyms, and puts the best first. */

export interface Findable {
  label: string;
  /** Other words that somebody might look for it by. */
  synonyms: string;
}

const FILLERS = "a an and change do for how i in is my of on set the to what where".split(" ");

/** Splits text into plain words, so that "Club’s Wi-Fi" is "clubs" and "wifi". */
function wordsOf(text: string): string[] {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’-]/g, "")
    .split(/[\s!-/:-@“”–]+/)
    .filter(Boolean);
}

/** Whether any of `words` starts with `typed`, or is its singular. */
const hasWord = (words: string[], typed: string) =>
  words.some((word) => word.startsWith(typed) || `${word}s` === typed);

/**
 * Returns those that have every word of `query`. A label that has them all comes before one that
 * needs its synonyms, and the closer a label is to the query, the sooner it comes.
 */
export function bestMatches<T extends Findable>(among: T[], query: string): T[] {
  const all = wordsOf(query);
  const telling = all.filter((word) => !FILLERS.includes(word));
  const typed = telling.length ? telling : all;
  if (!typed.length) return [];
  const ranked = among.map((each, index) => {
    const label = wordsOf(each.label);
    const notInLabel = typed.filter((word) => !hasWord(label, word));
    const fits = notInLabel.every((word) => hasWord(wordsOf(each.synonyms), word));
    const distance = notInLabel.length ? 100 * notInLabel.length : label.length;
    return { each, index, fits, distance };
  });
  return ranked
    .filter(({ fits }) => fits)
    .sort((one, other) => one.distance - other.distance || one.index - other.index)
    .map(({ each }) => each);
}

/** Reads "board 12", "bd 12", "b12" or "12" as a board's number. */
export function boardNumber(query: string): number | undefined {
  const found = /^(?:board|bd|b)?\s*(\d{1,3})$/i.exec(query.trim());
  return found ? Number(found[1]) : undefined;
}
