/** Writes a day briefly, for a table or a list of matches. */
import { shortDayAndDate } from "../../../shared/language/dates";

/** Writes an ISO date in the form "Tue 3 Mar 2026", which stays on one line. */
export const dayAndDate = (day: string) => shortDayAndDate(day).replace(/ /g, "\u00a0");
