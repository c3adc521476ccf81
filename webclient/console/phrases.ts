export const WEEKDAYS = [
  "Monday",
  "Tuesday",
  "Wednesday",
  "Thursday",
  "Friday",
  "Saturday",
  "Sunday",
];

export const count = (number: number, noun: string) =>
  `${number} ${noun}${number === 1 ? "" : "s"}`;

export const tablesInWords = (tables: number) =>
  `${Math.floor(tables)}${tables % 1 ? "½" : ""} tables`;

/** "4", "4 and 5", "4, 5 and 6". */
export function listed(items: (string | number)[]): string {
  const most = items.slice(0, -1).join(", ");
  return `${most && `${most} and `}${items[items.length - 1]}`;
}

export const boardsInWords = (boards: number[]) =>
  `board${boards.length > 1 ? "s" : ""} ${listed(boards)}`;

export const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
