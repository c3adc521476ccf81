/** The types, addresses and small conversions that the screens of a league share. */
import { type Api, post, Problem } from "../../shared/api";
import { t } from "../../shared/language/translate";
import { range } from "../core/wording/phrases";
import { href } from "../core/route";

export type League = Api["ConsoleLeague"];
export type Fixture = Api["FixtureView"];

const MOST_DIVISIONS = 12;

export const leagueHref = ({ view }: League, ...within: (string | number)[]) =>
  href("leagues", view.id, ...within);

export const fixturesOf = ({ view }: League) =>
  view.divisions
    .reduce<Api["LeagueRoundView"][]>((all, each) => all.concat(each.rounds), [])
    .reduce<Fixture[]>((all, each) => all.concat(each.fixtures), []);

export const teamName = ({ teams }: League, id: string) =>
  teams.find((each) => each.id === id)?.entry.name ?? "";

export const isDone = (fixture: Fixture) => fixture.status === "done";

/** Whether every match has been played. */
export const isOver = (league: League) => league.has_begun && fixturesOf(league).every(isDone);

/** Reads a whole number that is not negative, or throws a `Problem` about `field`. */
export function wholeNumber(text: string, field: string): number {
  if (/^\d{1,4}$/.test(text.trim())) return Number(text);
  throw new Problem(t("Enter a whole number, such as 24."), 422, field);
}

/** Returns a date that has been filled in, or throws a `Problem` about `field`. */
export function requiredDate(text: string, field: string): string {
  if (text) return text;
  throw new Problem(t("Enter the date."), 422, field);
}

type Result = Partial<Pick<Fixture, "typed" | "link">>;

/** Saves a fixture's result in place of the one that was read, and returns a way to undo that. */
export async function saveResult(league: string, before: Fixture, result: Result) {
  const send = (saw: string, { typed, link }: Result) =>
    post(
      "/console/leagues/{league}/fixtures/{fixture}/result",
      { saw, typed, link },
      { league, fixture: before.key },
    );
  const { revision } = await send(before.revision, result);
  return () => send(revision, before);
}

/** The divisions that a team can be put in, which include one below the lowest. */
export const divisionChoices = ({ teams }: League) =>
  range(1, Math.min(MOST_DIVISIONS, 1 + Math.max(1, ...teams.map((e) => e.entry.division))));

/** Returns the names in a team's squad, in the order of its ids. */
export const playersOf = (league: League, team?: string) =>
  league.view.squads.find((each) => each.team === team)?.players ?? [];

/** Returns the teams that have a player in their squad, apart from any that has withdrawn. */
export const teamsWith = ({ teams }: League, player: string) =>
  teams.filter(({ entry, withdrawal }) => !withdrawal && entry.squad.includes(player));
