/** Adds the punctuation that differs between languages. French has a space before ";" and "%". */
import { t } from "../../../shared/language/translate";

export const withSemicolons = (items: string[]) =>
  items.slice(1).reduce(
    // Translators: Two items of a list. Only the punctuation can change.
    (first, second) => t("{first}; {second}", { first, second }),
    items[0] ?? "",
  );

export const percentage = (percent: number) => t("{percent}%", { percent });

/** Stops a line from breaking inside "N–S". In JSX, the class `whole` does this. */
export const joinedAtDash = (side: string) => side.replace(/[–-]/g, "\u2060$&\u2060");
