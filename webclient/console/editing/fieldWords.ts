/** Names a form's fields and writes their values, for when two people's edits conflict. */
import { isValidElement, type VNode } from "preact";
import type { Api } from "../../shared/api";
import { labelled } from "../../shared/language/labels";
import { localFigure, t } from "../../shared/language/translate";

/** A field's label, with a way to write its value unless the value is plain text or a number. */
type FieldWord<Value> = string | readonly [label: string, show: (value: Value) => string | VNode];

/** The fields of `T` that can conflict. Two edits of a tick, or of a set of ticks, always merge. */
type CanConflict<T> = {
  [Name in keyof T]-?: NonNullable<T[Name]> extends boolean | object ? never : Name;
}[keyof T];

/** Words for every field of `T` that can conflict, so that a new field cannot be forgotten. */
export type FieldWords<T> = {
  [Name in Exclude<CanConflict<T>, "id" | "version">]: FieldWord<Exclude<T[Name], undefined>>;
};

export type AnyFieldWords = Record<string, FieldWord<never>>;

/** Builds the words for a field that is chosen from a list of options. */
export const optionWords = <Option extends string>(label: string, names: Record<Option, string>) =>
  [label, (option: Option) => names[option]] as const;

function valueInWords(value: unknown): string | VNode {
  if (isValidElement(value)) return value;
  if (typeof value === "boolean") return value ? t("Yes") : t("No");
  if (value === null || value === "") return t("(empty)");
  if (typeof value === "number") return localFigure(value);
  return typeof value === "string" ? value : JSON.stringify(value);
}

/**
 * Returns a conflict's two values, and its field's label after those of any fields that contain it.
 */
export function describeConflict(
  { path, sent, stored }: Api["ConflictView"],
  words: AnyFieldWords,
) {
  const name = path[path.length - 1] ?? "";
  const word = words[name];
  const labels = path
    .map((part) => words[part])
    .map((each) => (typeof each === "object" ? each[0] : each))
    .filter((each): each is string => Boolean(each));
  if (!word) labels.push(name.replace(/_/g, " "));
  const show = (value: unknown) =>
    valueInWords(typeof word === "object" ? word[1](value as never) : value);
  return { label: labels.reduce(labelled), sent: show(sent), stored: show(stored) };
}
