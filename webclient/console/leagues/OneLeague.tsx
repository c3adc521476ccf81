/** Draws the frame of one league or knock-out, and chooses its screen from the address. */
import { Heading } from "../core/Heading";
import { Tabs } from "../core/Tabs";
import { href, type Route } from "../core/route";
import { FixtureList } from "./FixtureList";
import { type League, leagueHref } from "./leagueBasics";
import { ChangeLeague } from "./LeagueSettings";
import { LeagueStandings } from "./LeagueStandings";
import { LeagueTeam, TeamList } from "./LeagueTeams";
import { LinkSession } from "./LinkSession";
import { MakeFixtures, MoveRound } from "./MakeFixtures";
import { NextSeason } from "./NextSeason";
import { OneFixture } from "./OneFixture";

const TAB_SCREENS = { fixtures: FixtureList, teams: TeamList, settings: ChangeLeague };

export function OneLeague({ league, route }: { league: League; route: Route }) {
  const [part = "", id, round] = route;
  if (part === "fixtures" && id) return <OneFixture key={id} league={league} id={id} />;
  if (part === "teams" && id) return <LeagueTeam key={id} league={league} id={id} />;
  if (part === "round")
    return <MoveRound league={league} division={Number(id)} round={Number(round)} />;
  if (part === "link") return <LinkSession league={league} session={id} />;
  if (part === "make") return <MakeFixtures league={league} />;
  if (part === "next") return <NextSeason league={league} />;
  const tabs: [string, string][] = [
    [leagueHref(league), league.view.knock_out ? "Chart" : "Table"],
    [leagueHref(league, "fixtures"), "Fixtures"],
    [leagueHref(league, "teams"), "Teams"],
    [leagueHref(league, "settings"), "Settings"],
  ];
  const isTab = Object.keys(TAB_SCREENS).includes(part);
  const Screen = isTab ? TAB_SCREENS[part as keyof typeof TAB_SCREENS] : LeagueStandings;
  return (
    <div class="stack">
      <Heading back={[href("leagues"), "Leagues and knock-outs"]}>{league.view.name}</Heading>
      <Tabs
        label="This season"
        tabs={tabs}
        current={isTab ? leagueHref(league, part) : leagueHref(league)}
      />
      {league.notices.map((each) => (
        <p key={each} class="notice">
          {each}
        </p>
      ))}
      <Screen league={league} />
    </div>
  );
}
