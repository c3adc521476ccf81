/**
 * Writes dates in the page's language. The names come from the catalogue, because Chrome's own
 * `Intl` has no Welsh.
 */
import { listItem, t, tContext } from "./translate";

/** Names a day of the week, where Monday is 0. */
export const weekdayName = (weekday: number) =>
  listItem(t("Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday"), weekday);

const shortWeekdayName = (weekday: number) =>
  listItem(t("Mon, Tue, Wed, Thu, Fri, Sat, Sun"), weekday);

/** Names a month, where January is 1. */
export const monthName = (month: number) =>
  listItem(
    t(
      "January, February, March, April, May, June, July, August, September, October, November, December",
    ),
    month - 1,
  );

export const shortMonthName = (month: number) =>
  listItem(t("Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sept, Oct, Nov, Dec"), month - 1);

function partsOf(isoDate: string) {
  const date = new Date(`${isoDate}T12:00:00Z`);
  return {
    weekday: (date.getUTCDay() + 6) % 7,
    day: date.getUTCDate(),
    month: date.getUTCMonth() + 1,
    year: date.getUTCFullYear(),
  };
}

/** Writes an ISO date in the form "Tuesday 3 March 2026". */
export function fullDate(isoDate: string): string {
  const { weekday, day, month, year } = partsOf(isoDate);
  const names = { weekday: weekdayName(weekday), month: monthName(month) };
  return tContext("date in full", "{weekday} {day} {month} {year}", { ...names, day, year });
}

/** Writes an ISO date in the form "3 Mar 2026". */
export function shortDate(isoDate: string): string {
  const { day, month, year } = partsOf(isoDate);
  return tContext("short date", "{day} {month} {year}", {
    day,
    month: shortMonthName(month),
    year,
  });
}

/** Writes an ISO date in the form "Tue 3 Mar 2026". */
export const shortDayAndDate = (isoDate: string) =>
  `${shortWeekdayName(partsOf(isoDate).weekday)} ${shortDate(isoDate)}`;
