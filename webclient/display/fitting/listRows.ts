/** Sets the rows of one list in a column of a given width. Every length here is in em. */
import type { TextWidth } from "./measure";

export interface Row {
  /** A place in a ranking. */
  place?: string;
  /** The number of a pair, a team or a player. */
  number?: string;
  /** The parts of the row's main text, which are on one line or else on a line each. */
  names: string[];
  /** What ends the row: a score, or where to go. */
  value: string;
  /** Sentences in smaller type, under the names. */
  notes?: string[];
  highlighted?: boolean;
}

export interface List {
  heading: string;
  valueHeading?: string;
  rows: Row[];
  /** Its rows are short, so it may have narrower columns than the other lists. */
  narrow?: boolean;
  /** A list that is still changing gives the widest texts that may arrive, to keep room for them. */
  widest?: { place: string; value: string };
}

export interface SetRow {
  row: Row;
  nameLines: string[];
  /** This is less than 1 where long names are in smaller type. */
  nameScale: number;
  noteLines: string[];
  height: number;
}

export interface SetList {
  list: List;
  width: number;
  headingLines: string[];
  headingHeight: number;
  /** Each includes the gap beside it, and is 0 if the list has no such column. */
  widths: { place: number; number: number; value: number };
  rows: SetRow[];
}

/** These sizes are also in fitting.css. */
const LINE = 1.15;
const SMALL_TYPE = 0.75;
const SIDE_PADDING = 0.35;

const ROW_PADDING = 0.22;
const GAP = 0.45;

/** One row in this many may have its names made smaller or wrapped, so as not to shrink the rest. */
const ROWS_PER_LONG_ROW = 5;
const SMALLEST_NAME_SCALE = 0.8;

/**
 * Breaks text into lines, at spaces and after hyphens, but not before an ampersand. Returns null if
 * a word is too wide.
 */
export function wrap(text: string, width: number, widthOf: (text: string) => number) {
  if (widthOf(text) <= width) return [text];
  const lines: string[] = [];
  let line = "";
  for (const word of text.match(/[^ -]+(?: &)?[ -]*|[ -]+/g) ?? []) {
    if (widthOf(word.trim()) > width) return null;
    if (widthOf((line + word).trim()) > width) {
      lines.push(line.trim());
      line = "";
    }
    line += word;
  }
  return [...lines, line.trim()];
}

/**
 * Returns the list as it is set in that width, or null if that is too narrow. With `stacked`, each
 * name has its own line.
 */
export function setList(
  list: List,
  width: number,
  stacked: boolean,
  textWidth: TextWidth,
): SetList | null {
  const column = (texts: (string | undefined)[], bold: boolean, scale = 1) =>
    Math.max(0, ...texts.map((text) => (text ? scale * textWidth(text, bold) + GAP : 0)));
  const { rows, widest } = list;
  const hasPlaces = rows.some((each) => each.place);
  const numbers = rows.map((each) => each.number);
  const widths = {
    place: column([widest?.place, ...rows.map((each) => each.place)], true),
    number: column(numbers, true, hasPlaces ? SMALL_TYPE : 1),
    value: column([widest?.value, ...rows.map((each) => each.value)], true),
  };
  const inside = width - 2 * SIDE_PADDING;
  const forNames = inside - widths.place - widths.number - widths.value;
  const forHeading = inside - column([list.valueHeading], true, SMALL_TYPE);
  const headingLines = wrap(list.heading, forHeading / SMALL_TYPE, (text) => textWidth(text, true));
  const linesOf = ({ names }: Row) => (stacked ? names : [names.join(" ")]);
  const long = rows.filter((row) => linesOf(row).some((line) => textWidth(line) > forNames));
  if (!headingLines || long.length > Math.ceil((rows.length - 1) / ROWS_PER_LONG_ROW)) return null;

  const usualLines = Math.max(...rows.map((row) => linesOf(row).length));
  const set: SetRow[] = [];
  for (const row of rows) {
    const names = setNames(row, linesOf(row), forNames, textWidth);
    const noteLines = wrapAll(row.notes ?? [], (forNames + widths.value) / SMALL_TYPE, textWidth);
    if (!names || !noteLines || names.nameLines.length > usualLines + 1) return null;
    const nameHeight = Math.max(usualLines, names.nameLines.length * names.nameScale);
    const height = LINE * (nameHeight + SMALL_TYPE * noteLines.length) + ROW_PADDING;
    set.push({ row, ...names, noteLines, height });
  }
  const headingHeight = LINE * SMALL_TYPE * headingLines.length + 1.5 * ROW_PADDING;
  return { list, width, headingLines, headingHeight, widths, rows: set };
}

/** Makes long names a little smaller, and if that is not enough, gives them more lines. */
function setNames(row: Row, lines: string[], width: number, textWidth: TextWidth) {
  const scale = Math.min(1, width / Math.max(...lines.map((line) => textWidth(line))));
  if (scale >= SMALLEST_NAME_SCALE) return { nameLines: lines, nameScale: scale };
  const nameLines = wrapAll(row.names, width / SMALLEST_NAME_SCALE, textWidth);
  return nameLines && { nameLines, nameScale: SMALLEST_NAME_SCALE };
}

function wrapAll(texts: string[], width: number, textWidth: TextWidth): string[] | null {
  const lines: string[] = [];
  for (const text of texts) {
    const wrapped = wrap(text, width, textWidth);
    if (!wrapped) return null;
    lines.push(...wrapped);
  }
  return lines;
}
