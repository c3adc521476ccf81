/** The words for a player's form over the season. */

const count = (sessions: number) => `${sessions} session${sessions === 1 ? "" : "s"}`;

export const formWords = {
  day: (date: string, year?: "numeric") =>
    new Date(`${date}T12:00:00Z`).toLocaleDateString("en-GB", {
      day: "numeric",
      month: "short",
      year,
      timeZone: "UTC",
    }),
  played: (sessions: number, since: string) => `${count(sessions)} counted since ${since}.`,
  average: (percent: string, sessions: number) =>
    `Average ${percent} over ${count(sessions)} of matchpoint pairs.`,
  tooFew: (fewest: number) => `An average needs ${count(fewest)} of matchpoint pairs.`,
  chart: "Each dot is one session. The middle of the field is 50%.",
  ring: "This session has a ring.",
  partner: "Partner",
  averageHeading: "Average",
  together: (sessions: number, best: string | false) =>
    count(sessions) + (best ? `${sessions > 1 ? ", best" : ":"} ${best}` : ""),
  byPartner: "A gap of a few per cent between partners may be luck.",
  unnamed: "A session with no partner named is not in this table.",
  everySession: "Every session",
  withPartner: (name: string) => `With ${name}`,
  place: (place: number, tied: boolean, outOf: number) => `${place}${tied ? "=" : ""} of ${outOf}`,
  notPlaced: "No place",
};
