/** Joins and divides arrays. */

export const flattened = <T>(groups: T[][]): T[] => ([] as T[]).concat(...groups);

/** Divides items into groups of that size. The last group may be smaller. */
export function inGroups<T>(items: T[], size: number): T[][] {
  const length = Math.ceil(items.length / size);
  return Array.from({ length }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/** Divides items into groups, in order. Each group takes items for as long as they fit. */
export function packed<T>(items: T[], fits: (group: T[]) => boolean): T[][] {
  const groups: T[][] = [];
  for (const item of items) {
    const last = groups[groups.length - 1];
    if (last && fits([...last, item])) last.push(item);
    else groups.push([item]);
  }
  return groups;
}
