/**
 * Gives text in the page's language. The English must be a literal, since the build puts a number
 * in its place. docs/translating.md says how to write a message.
 *
 *     t("Board {board} is saved.", { board })
 *     tPlural("{count} trick", "{count} tricks", tricks)
 *     tContext("opening lead", "Lead")
 */
import { catalogue } from "./catalogue";

/** The names of the {placeholders} in a message. */
export type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

/** The last argument, which is needed only if the message has placeholders. */
export type ValuesFor<Names extends string, Value = string | number> = [Names] extends [never]
  ? []
  : [values: Record<Names, Value>];

type Values = Record<string, string | number>;

export function t<Text extends string>(
  text: Text,
  ...[values]: ValuesFor<Placeholders<Text>>
): string {
  return filled(template(text), values);
}

/** Gives the form that suits a count, which fills {count}. Other languages may have more forms. */
export function tPlural<One extends string, Other extends string>(
  one: One,
  other: Other,
  count: number,
  ...[values]: ValuesFor<Exclude<Placeholders<One | Other>, "count">>
): string {
  return filled(pluralTemplate(one, other, count), { count, ...values });
}

/** Gives a message that is translated apart from others with the same English. */
export function tContext<Text extends string>(
  _context: string,
  text: Text,
  ...[values]: ValuesFor<Placeholders<Text>>
): string {
  return filled(template(text), values);
}

/** Gives a number, or a figure as English writes it such as "1,204.5", the language's own signs. */
export const localFigure = (figure: string | number): string =>
  String(figure).replace(/[.,]/g, (sign) =>
    sign === "." ? catalogue.decimalSign : catalogue.thousandsSign,
  );

/** Returns one item, counted from 0, of a message that is a list with commas. */
export const listItem = (list: string, place: number) => list.split(/, */)[place] ?? "";

export const template = (text: string | number) =>
  (typeof text === "number" ? catalogue.messages[text] : text) as string;

export function pluralTemplate(one: string | number, other: string, count: number): string {
  const size = Math.abs(count);
  if (typeof one === "string") return size === 1 ? one : other;
  // A count that is not whole takes the form of 100. No rule looks beyond the last two digits.
  const like = size % 1 ? 100 : size < 200 ? size : 100 + (size % 100);
  return catalogue.messages[one]?.[Number(catalogue.pluralForms[like])] as string;
}

function filled(text: string, values: Values = {}): string {
  return text.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name];
    return typeof value === "number" ? localFigure(value) : (value as string);
  });
}
