/** Matches what was typed in a search field against a name or a title. */

const plain = (text: string) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .toLowerCase();

/** Whether a name holds what was typed, whatever its capitals and accents. */
export const nameMatches = (name: string, typed: string) =>
  plain(name).includes(plain(typed.trim()));
