/** Writes a day briefly, for a table or a list of matches. */

const STYLE = new Intl.DateTimeFormat("en-GB", {
  weekday: "short",
  day: "numeric",
  month: "short",
  year: "numeric",
  timeZone: "UTC",
});

/** Writes an ISO date in the form "Tue 3 Mar 2026", which stays on one line. */
export const dayAndDate = (day: string) =>
  STYLE.format(new Date(`${day}T12:00:00Z`))
    .replace(",", "")
    .replace(/ /g, "\u00a0");
