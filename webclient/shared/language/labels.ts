/** Puts a colon after a label in the language's own way. French has a space before it. */
import type { ComponentChildren } from "preact";
import { tRich } from "./rich";
import { t } from "./translate";

export const labelled = (label: string, text: string) =>
  // Translators: A label and its text, such as "Pair 7: Ann Ash". Only the punctuation can change.
  t("{label}: {text}", { label, text });

/** Does the same as `labelled`, where either part may be a drawing or have markup. */
export const richLabelled = (label: ComponentChildren, text: ComponentChildren) =>
  tRich("{label}: {text}", { label, text });
