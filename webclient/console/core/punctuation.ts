/** Adds the punctuation that differs between languages. French has a space before ":", ";" and "%". */
import type { ComponentChildren } from "preact";
import { tRich } from "../../shared/language/rich";
import { t } from "../../shared/language/translate";

/** Puts a colon between a label and its text, as in "Board 2: 4 results". */
export const labelled = (label: string, text: string) =>
  // Translators: A label and its text, such as "Pair 7: Ann Ash". Only the punctuation can change.
  t("{label}: {text}", { label, text });

/** Does what `labelled` does, for a label or a text that has a link, bold words or a drawing. */
export const richLabelled = (label: ComponentChildren, text: ComponentChildren) =>
  tRich("{label}: {text}", { label, text });

export const withSemicolons = (items: string[]) =>
  items.slice(1).reduce(
    // Translators: Two items of a list. Only the punctuation can change.
    (first, second) => t("{first}; {second}", { first, second }),
    items[0] ?? "",
  );

export const percentage = (percent: number) => t("{percent}%", { percent });

/** Stops a line from breaking inside "N–S". In JSX, the class `whole` does this. */
export const joinedAtDash = (side: string) => side.replace(/[–-]/g, "\u2060$&\u2060");
