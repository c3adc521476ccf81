/** Finds the people whose name or number matches what was typed, using the server's search keys. */
import type { Api } from "../../shared/api";

type Person = Api["RosterPerson"];

const PUNCTUATION = /[\u0300-\u036f!-,/:-@[-`{-~´ʼ\u2010-\u2027]/g;
const withoutLeadingZeros = (number: string) => number.toLowerCase().replace(/^0+/, "");

/** Normalises text as the server does a name, so that "Siân O’Neill" is "sian oneill". */
function searchWords(typed: string): string[] {
  const plain = typed.normalize("NFKD").toLowerCase().replace(/ß/g, "ss").replace(/ς/g, "σ");
  return plain
    .replace(PUNCTUATION, "")
    .split(/[\s-]+/)
    .filter(Boolean);
}

/** Whether `key` starts with `word`, in which a full stop stands for any one letter. */
const keyStartsWith = (key: string, word: string) =>
  word.length <= key.length && word.split("").every((each, at) => each === "." || each === key[at]);

/**
 * Returns the matches, with those who are not yet seated first. Inactive members are included if
 * `everybody` is set, or if no active match is free.
 */
export function matchingPeople(
  people: Person[],
  typed: string,
  taken: Set<string>,
  everybody: boolean,
) {
  const words = searchWords(typed);
  if (!words.length) return [];
  const all = people.filter(
    ({ keys, deceased }) =>
      (everybody || !deceased) &&
      words.every((word) => keys.some((key) => keyStartsWith(key, word))),
  );
  const number = withoutLeadingZeros(words.join(""));
  const owner = all.filter((each) => number && withoutLeadingZeros(each.national_id) === number);
  const free = (each: Person) => !taken.has(each.id);
  const active = all.filter((each) => everybody || !each.inactive);
  const found = owner.length ? owner : active.some(free) ? active : all;
  return [...found.filter(free), ...found.filter((each) => !free(each))];
}

/** Reads a guest's name. For example, "ann lee 123456" is Ann Lee, with her national number. */
export function parseGuest(typed: string): Api["GuestJson"] | undefined {
  const words = typed
    .replace(/^\s*\+/, "")
    .trim()
    .split(/\s+/);
  const national_id = /\d/.test(words[words.length - 1] ?? "") ? (words.pop() as string) : "";
  const asTyped = words.some((word) => word !== word.toLowerCase());
  const [forename, ...rest] = words.map((word) =>
    asTyped ? word : word.replace(/(^|[-'’])./g, (start) => start.toUpperCase()),
  );
  return forename && rest.length ? { forename, surname: rest.join(" "), national_id } : undefined;
}
