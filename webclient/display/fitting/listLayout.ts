/**
 * Chooses the size of type, the columns and the pages for some lists, all together.
 *
 * For a list that is still changing, the choice does not depend on the order of the rows. So a
 * ranking's type stays the same size as the pairs change places.
 */
import { inGroups, packed } from "../arrays";
import { type List, type SetList, type SetRow, setList } from "./listRows";
import type { Box, TextWidth } from "./measure";

/** The rows of a list that are in one column, under its heading. */
export interface Block {
  of: SetList;
  rows: SetRow[];
  /** The height that is kept for it, in em. */
  height: number;
  /** How many rows it has room for. A list's last block may have fewer. */
  slots: number;
}

/** One or more blocks, one above the other. Its lengths are in em. */
export interface Column {
  blocks: Block[];
  width: number;
  /** This is added to each row's height, so that the rows fill the screen. */
  spare: number;
}

export interface ListLayout {
  /** The size of the type, in pixels. */
  size: number;
  pages: Column[][];
}

/** The gap between two columns, and between two blocks. It is also in fitting.css. */
const GAP = 0.5;
const MOST_COLUMNS = 6;
/** A narrow list's column is tried at these shares of the usual width. */
const NARROW_SHARES = [0.55, 0.7];
const MOST_SPARE = 2.5;
const SIZE_STEP = 0.98;
const ROUNDING = 0.001;

/**
 * Returns the layout with the fewest pages whose type is `readable`, and of those the one with the
 * largest type. The type is smaller than that only if some row would not otherwise fit at all.
 */
export function layOutLists(
  lists: List[],
  box: Box,
  readable: number,
  textWidth: TextWidth,
): ListLayout | undefined {
  const narrowShares = lists.some(({ narrow }) => narrow) ? [0, ...NARROW_SHARES] : [0];
  let best: ListLayout | undefined;
  for (const size of sizesToTry(box.height / 4, readable)) {
    if (best && (best.pages.length === 1 || size < readable)) break;
    const page = { width: box.width / size, height: box.height / size };
    for (const stacked of [false, true]) {
      for (const narrowShare of narrowShares) {
        for (let columns = 1; columns <= MOST_COLUMNS; columns++) {
          const pitch = (page.width + GAP) / (columns + narrowShare);
          const widthOf = ({ narrow }: List) => pitch * ((narrow && narrowShare) || 1) - GAP;
          const set = lists.map((list) => setList(list, widthOf(list), stacked, textWidth));
          if (!set.every((each) => each !== null)) break;
          const pages = intoPages(set, page);
          if (pages && (!best || pages.length < best.pages.length)) best = { size, pages };
        }
      }
    }
  }
  return best;
}

/** Returns whole sizes from the largest down, with the readable size among them. */
function sizesToTry(largest: number, readable: number): number[] {
  const sizes = [readable];
  for (let size = Math.floor(largest); size > 1; size = Math.floor(size * SIZE_STEP))
    sizes.push(size);
  return sizes.sort((a, b) => b - a);
}

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

const withGaps = (lengths: number[]) => sum(lengths) + GAP * (lengths.length - 1);

const heightOf = (list: SetList, rows: SetRow[]) =>
  list.headingHeight + sum(rows.map((each) => each.height));

/** Fills columns with the lists, and pages with the columns. Short lists share a column. */
function intoPages(lists: SetList[], page: Box): Column[][] | null {
  const stacks: Block[][] = [];
  for (const list of lists) {
    const blocks = intoBlocks(list, page.height);
    if (!blocks) return null;
    const last = stacks[stacks.length - 1] ?? [];
    const together = withGaps([...last, ...blocks].map((each) => each.height));
    if (last.length && together <= page.height) last.push(...blocks);
    else stacks.push(...blocks.map((each) => [each]));
  }
  const columns = stacks.map((blocks) => columnOf(blocks, page.height));
  return packed(columns, (some) => withGaps(some.map((e) => e.width)) <= page.width + ROUNDING);
}

/** An empty slot counts as a row, so that a short column's rows line up with its neighbour's. */
function columnOf(blocks: Block[], height: number): Column {
  const used = blocks.map(({ of, rows, slots }) => {
    const shortest = Math.min(...rows.map((each) => each.height));
    return heightOf(of, rows) + shortest * (slots - rows.length);
  });
  const spare = (height - withGaps(used)) / sum(blocks.map(({ slots }) => slots));
  const width = Math.max(...blocks.map(({ of }) => of.width));
  return { blocks, width, spare: Math.max(0, Math.min(MOST_SPARE, spare)) };
}

/** Divides a list into as few blocks as fit that height, evenly if it can. */
function intoBlocks(list: SetList, height: number): Block[] | null {
  const fits = (rows: SetRow[]) => heightOf(list, rows) <= height;
  if (!list.rows.every((row) => fits([row]))) return null;
  const evenly = (count: number) => inGroups(list.rows, Math.ceil(list.rows.length / count));
  if (list.list.widest) {
    // The rows may change places, so every block has room for the tallest of them.
    const tallestFirst = [...list.rows].sort((a, b) => b.height - a.height);
    const most = packed(tallestFirst, fits)[0]?.length ?? 1;
    const groups = evenly(Math.ceil(list.rows.length / most));
    return blocksOf(list, groups, (rows) => tallestFirst.slice(0, rows.length));
  }
  const tight = packed(list.rows, fits);
  const even = evenly(tight.length);
  return blocksOf(list, even.every(fits) ? even : tight, (rows) => rows);
}

function blocksOf(list: SetList, groups: SetRow[][], roomFor: (rows: SetRow[]) => SetRow[]) {
  return groups.map((rows, at) => ({
    of: list,
    rows,
    height: heightOf(list, roomFor(rows)),
    slots: at === groups.length - 1 ? Math.max(rows.length, groups[0]?.length ?? 0) : rows.length,
  }));
}
