/** Says when a kind of night is held, and which kind a session that starts now is likely to be. */
import type { Api } from "../../shared/api";
import { weekdayName } from "../../shared/language/dates";
import { t, tContext } from "../../shared/language/translate";
import { listed, words } from "../../shared/words";
import { capitalised } from "../core/wording/phrases";

type Timing = Pick<
  Api["RegularNight"],
  "id" | "title" | "weekday" | "weeks" | "occasional" | "time_of_day"
>;

export const LAST_WEEK = -1;
export const WEEKS: [week: number, name: string][] = [
  ...[1, 2, 3, 4, 5].map((week): [number, string] => [week, words.place(week, false)]),
  [LAST_WEEK, tContext("week of the month", "Last")],
];
export const TIMES: Record<Api["TimeOfDay"], string> = {
  any: t("Any time"),
  morning: t("Morning"),
  afternoon: t("Afternoon"),
  evening: t("Evening"),
};

function everyWeek(weekday: string, time: Api["TimeOfDay"]): string {
  return {
    // Translators: Every week on that day. {weekday} is singular, so "Every {weekday}" will do.
    any: t("{weekday}s", { weekday }),
    morning: t("{weekday} mornings", { weekday }),
    afternoon: t("{weekday} afternoons", { weekday }),
    evening: t("{weekday} evenings", { weekday }),
  }[time];
}

function someWeeks(weeks: string, weekday: string, time: Api["TimeOfDay"]): string {
  return {
    // Translators: {weeks} is a list such as "1st", "1st and 3rd" or "2nd and last".
    any: t("{weeks} {weekday} of the month", { weeks, weekday }),
    morning: t("{weeks} {weekday} morning of the month", { weeks, weekday }),
    afternoon: t("{weeks} {weekday} afternoon of the month", { weeks, weekday }),
    evening: t("{weeks} {weekday} evening of the month", { weeks, weekday }),
  }[time];
}

/** Writes, for example, "Tuesday evenings" or "1st and 3rd Friday of the month". */
export function whenInWords({ weekday, weeks, occasional, time_of_day }: Timing): string {
  if (occasional) return t("No fixed day");
  const day = weekdayName(weekday);
  const names = WEEKS.filter(([week]) => weeks.includes(week)).map(([week, name]) =>
    week === LAST_WEEK ? tContext("week of the month", "last") : name,
  );
  return capitalised(
    names.length ? someWeeks(listed(names), day, time_of_day) : everyWeek(day, time_of_day),
  );
}

/** Returns the weekday of a date such as "2026-03-05". Monday is 0. */
export const weekdayOf = (date: string) => (new Date(date).getUTCDay() + 6) % 7;

export function isHeldOn({ weekday, weeks, occasional }: Timing, date: string): boolean {
  if (occasional || weekday !== weekdayOf(date)) return false;
  const day = new Date(date);
  const weekLater = new Date(day.getTime() + 7 * 24 * 3600 * 1000);
  const isLast = weekLater.getUTCMonth() !== day.getUTCMonth();
  const week = Math.ceil(day.getUTCDate() / 7);
  return !weeks.length || weeks.includes(week) || (isLast && weeks.includes(LAST_WEEK));
}

/** The hours between which a director would start each, a little before play. */
const STARTED_BETWEEN = { morning: [0, 12], afternoon: [12, 17], evening: [17, 24] } as const;

/** Says how badly a time of day suits the hour. One still to come suits better than one gone by. */
function misfit({ time_of_day }: Timing, hour: number): number {
  if (time_of_day === "any") return 0;
  const [from, until] = STARTED_BETWEEN[time_of_day];
  if (hour < from) return from - hour;
  return hour < until ? 0 : 24 + hour - until;
}

/** A session that the day has had already. One that has no kind is known by its title. */
export interface HeldSession {
  night: string;
  title: string;
}

/**
 * Returns the kind of night to offer, among those held on that date. First comes one that the day
 * has not had, then the nearest in time, a monthly one before a weekly one, and the first listed.
 */
export function likelyNight<Night extends Timing>(
  nights: Night[],
  date: string,
  hour: number,
  held: HeldSession[],
): Night | undefined {
  const wasHeld = ({ id, title }: Night) =>
    held.some((each) => (each.night ? each.night === id : each.title === title));
  const order = (night: Night) => [
    Number(wasHeld(night)),
    misfit(night, hour),
    Number(!night.weeks.length),
    Number(night.time_of_day === "any"),
    nights.indexOf(night),
  ];
  const compare = (one: Night, other: Night) =>
    order(one)
      .map((figure, at) => figure - (order(other)[at] ?? 0))
      .find(Boolean) ?? 0;
  return nights.filter((each) => isHeldOn(each, date)).sort(compare)[0];
}
