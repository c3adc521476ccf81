/** Writes dates and times of day in the club's time zone. */
import { shortDayAndDate } from "../../../shared/language/dates";

/** The club's time zone. While it is undefined, this device's own is used. */
let timeZone: string | undefined;

export const deviceTimeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone || "";

export function setClubTimeZone(name: string | undefined) {
  try {
    timeZone = name ? Intl.DateTimeFormat("en-GB", { timeZone: name }) && name : undefined;
  } catch {
    timeZone = undefined; // An old browser may not know the name.
  }
}

/** Returns every zone that this browser can list. An old browser gives only its own. */
export function timeZones(): string[] {
  const intl = Intl as { supportedValuesOf?: (key: string) => string[] };
  return [deviceTimeZone(), ...(intl.supportedValuesOf?.("timeZone") ?? [])];
}

/** Writes a time such as "21:15", which every language reads. */
export const timeOfDay = (at: Date) =>
  at.toLocaleTimeString("en-GB", { hour: "2-digit", minute: "2-digit", timeZone });

/** Returns the ISO date of a moment. The locale here only fixes the order of the figures. */
function dateOf(at: Date): string {
  const figures = { day: "2-digit", month: "2-digit", year: "numeric" } as const;
  const dayFirst = at.toLocaleDateString("en-GB", { ...figures, timeZone });
  return dayFirst.split("/").reverse().join("-");
}

/** Writes an ISO time in the form "Tue 3 Mar 2026, 21:15". */
export function dateAndTime(time: string): string {
  const at = new Date(time);
  return `${shortDayAndDate(dateOf(at))}, ${timeOfDay(at)}`;
}

/** Returns today's date and weekday (Monday is 0) by this device's clock, since a box has none. */
export function today(): { date: string; weekday: number } {
  const date = dateOf(new Date());
  return { date, weekday: (new Date(date).getUTCDay() + 6) % 7 };
}
