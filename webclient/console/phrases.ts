export const WEEKDAYS = [
  "Monday",
  "Tuesday",
  "Wednesday",
  "Thursday",
  "Friday",
  "Saturday",
  "Sunday",
];

export const tablesInWords = (tables: number) =>
  `${Math.floor(tables)}${tables % 1 ? "½" : ""} tables`;

export const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** "Tue 3 Mar 2026, 21:15", in this device's time zone. */
export function moment(time: string): string {
  const at = new Date(time);
  const day = { weekday: "short", day: "numeric", month: "short", year: "numeric" } as const;
  const clock = at.toLocaleTimeString("en-GB", { hour: "2-digit", minute: "2-digit" });
  return `${at.toLocaleDateString("en-GB", day).replace(",", "")}, ${clock}`;
}
