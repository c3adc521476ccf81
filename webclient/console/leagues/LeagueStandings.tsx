/** Shows a league's tables or a knock-out's chart, with the ways to print, show and continue it. */
import { ExternalLink, Printer, Tv } from "lucide-preact";
import { type Api, apiUrl } from "../../shared/api";
import { BracketChart } from "../../shared/results/BracketChart";
import { localFigure, t, tContext } from "../../shared/language/translate";
import { words } from "../../shared/words";
import { ActionBar } from "../core/Controls";
import { Subheading } from "../core/Heading";
import { sortRows } from "../core/sorting";
import { Why } from "../core/Why";
import { NoFixturesYet } from "./FixtureList";
import { FixtureCard } from "./FixtureRow";
import { fixturesOf, isDone, isOver, type League, leagueHref } from "./leagueBasics";

const MATCHES_BESIDE_TABLE = 4;
const IN_NEW_TAB = { target: "_blank", rel: "noopener" };
const COUNTS = [
  ["played", tContext("matches", "Played"), tContext("one letter for matches played", "P")],
  ["won", tContext("matches", "Won"), tContext("one letter for matches won", "W")],
  ["drawn", tContext("matches", "Drawn"), tContext("one letter for matches drawn", "D")],
  ["lost", tContext("matches", "Lost"), tContext("one letter for matches lost", "L")],
] as const;

export function LeagueStandings({ league }: { league: League }) {
  if (!league.has_fixtures) return <NoFixturesYet league={league} />;
  const { id, chart, divisions, about } = league.view;
  const over = isOver(league);
  const page = apiUrl("/console/leagues/{league}/page.htm", { league: id });
  const rules = (
    <Why question={t("How is it decided?")} manual="leagues.html">
      <p>{about}</p>
    </Why>
  );
  return (
    <>
      {chart ? (
        <>
          <p class="links chart-links">
            <a href={apiUrl("/console/leagues/{league}/chart.pdf", { league: id })}>
              <Printer /> {t("Print the chart")}
            </a>
            <a href={`/display#knock-out/${id}`} {...IN_NEW_TAB}>
              <Tv /> {t("Show it on a screen")}
            </a>
          </p>
          <div class="card">
            <BracketChart
              chart={chart}
              name={(team) => <a href={leagueHref(league, "teams", team.id)}>{team.name}</a>}
            />
          </div>
          {rules}
        </>
      ) : (
        <div class="columns">
          <div class="stack">
            {divisions.map((each) => (
              <DivisionTable key={each.number} league={league} division={each} />
            ))}
            {rules}
          </div>
          <NextAndLatest league={league} />
        </div>
      )}
      <ActionBar>
        {over && (
          <a class="button primary" href={leagueHref(league, "next")}>
            {t("Start the next season")}
          </a>
        )}
        <a class={over ? "button" : "button primary"} href={page} {...IN_NEW_TAB}>
          <ExternalLink /> {t("See the published page")}
        </a>
      </ActionBar>
    </>
  );
}

function NextAndLatest({ league }: { league: League }) {
  const firstFew = (done: boolean) => {
    const wanted = fixturesOf(league).filter((each) => isDone(each) === done);
    return sortRows(wanted, (each) => each.date, done).slice(0, MATCHES_BESIDE_TABLE);
  };
  return (
    <div class="stack">
      <FixtureCard title={t("Next matches")} league={league.view.id} fixtures={firstFew(false)} />
      <FixtureCard title={t("Latest results")} league={league.view.id} fixtures={firstFew(true)} />
    </div>
  );
}

function DivisionTable({ league, division }: { league: League; division: Api["DivisionView"] }) {
  return (
    <section class="stack">
      {division.title && <Subheading>{division.title}</Subheading>}
      <div class="data-table">
        <table
          class="league-table"
          aria-label={division.title || tContext("of a league", "The table")}
        >
          <thead>
            <tr>
              <th>
                <abbr title={words.placeHeading}>#</abbr>
              </th>
              <th>{t("Team")}</th>
              {COUNTS.map(([name, word, letter]) => (
                <th key={name} class="number">
                  <abbr title={word}>{letter}</abbr>
                </th>
              ))}
              <th class="number">{t("IMPs")}</th>
              <th class="number">{league.view.points_heading}</th>
            </tr>
          </thead>
          <tbody>
            {division.rows.map((row) => (
              <tr key={row.team}>
                <td>
                  {row.place}
                  {row.tied && "="}
                </td>
                <td class="players">
                  <a href={leagueHref(league, "teams", row.team)}>
                    {row.withdrawn ? t("{team} (withdrawn)", { team: row.name }) : row.name}
                  </a>
                </td>
                {COUNTS.map(([name]) => (
                  <td key={name} class="number">
                    {row[name]}
                  </td>
                ))}
                <td class="number">
                  {row.imps_for}–{row.imps_against}
                </td>
                <td class="number">
                  <b>{localFigure(row.points_text)}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {division.notes.map((each) => (
        <p key={each} class="quiet">
          {each}
        </p>
      ))}
    </section>
  );
}
