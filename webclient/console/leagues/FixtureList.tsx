/** Lists a league's or a knock-out's fixtures, beside its rounds and their dates. */
import { CalendarCheck, CalendarDays, Users } from "lucide-preact";
import type { Api } from "../../shared/api";
import { shortDayAndDate } from "../../shared/language/dates";
import { t, tContext, tPlural } from "../../shared/language/translate";
import { listed } from "../../shared/words";
import { ActionBar, Choice, Select } from "../core/Controls";
import { type Column, DataTable } from "../core/DataTable";
import { Subheading } from "../core/Heading";
import { keysOf } from "../core/wording/phrases";
import { useRemembered } from "../core/remembered";
import { sortRows } from "../core/sorting";
import { Empty } from "../core/States";
import { today } from "../core/wording/times";
import { Overdue, PlayHere, STATUS_WORDS } from "./FixtureRow";
import { type Fixture, isDone, isOver, type League, leagueHref, teamName } from "./leagueBasics";

const FILTERS = { toPlay: tContext("matches", "To play"), played: tContext("matches", "Played") };

type Division = Api["DivisionView"];
type Row = Fixture & { division: Division; round: Api["LeagueRoundView"] };

/** Returns the fixtures of every division, a round at a time. */
function rowsOf(divisions: Division[]): Row[] {
  const rows: Row[] = [];
  for (const division of divisions)
    for (const round of division.rounds)
      for (const fixture of round.fixtures) rows.push({ ...fixture, division, round });
  return sortRows(rows, (each) => each.round.number, false);
}

export function FixtureList({ league }: { league: League }) {
  const { id, divisions } = league.view;
  const [filter, setFilter] = useRemembered<keyof typeof FILTERS>(
    `fixtures of ${id}`,
    isOver(league) ? "played" : "toPlay",
  );
  const [chosenTeam, setTeam] = useRemembered(`team in ${id}`, "");
  const [chosenDivision, setDivision] = useRemembered(`division in ${id}`, 0);
  if (!league.has_fixtures) return <NoFixturesYet league={league} />;
  const division = divisions.find(({ number }) => number === chosenDivision);
  const shown = division ? [division] : divisions;
  const teams = league.teams
    .filter(({ entry }) => !division || entry.division === division.number)
    .map((each) => each.id);
  const team = teams.includes(chosenTeam) ? chosenTeam : "";
  const played = filter === "played";
  const rows = rowsOf(shown).filter(
    (each) => isDone(each) === played && (!team || each.teams.includes(team)),
  );
  return (
    <>
      <div class="filters fixture-filters">
        <Choice
          label={t("Show matches")}
          options={keysOf(FILTERS)}
          show={(each) => FILTERS[each]}
          value={filter}
          onChoose={setFilter}
        />
        {divisions.length > 1 && (
          <Select
            label={t("Division")}
            options={[undefined, ...divisions]}
            value={division}
            onChoose={(each) => setDivision(each?.number ?? 0)}
            show={(each) => each?.title ?? t("All")}
          />
        )}
        <Select
          label={t("Team")}
          options={["", ...sortRows(teams, (each) => teamName(league, each), false)]}
          value={team}
          onChoose={setTeam}
          show={(each) => (each ? teamName(league, each) : t("All"))}
        />
      </div>
      <div class="columns fixtures">
        <div class="stack">
          {rows.length ? (
            <FixtureTable league={league} rows={rows} played={played} />
          ) : (
            <Empty
              icon={CalendarCheck}
              title={played ? t("No match has been played") : t("No match is left to play")}
            />
          )}
        </div>
        <div class="stack">
          {shown.map((each) => (
            <Rounds key={each.number} league={league} division={each} />
          ))}
        </div>
      </div>
      <ActionBar>
        <a class="button primary" href={leagueHref(league, "link")}>
          {t("Take results from a teams session")}
        </a>
      </ActionBar>
    </>
  );
}

function FixtureTable({ league, rows, played }: { league: League; rows: Row[]; played: boolean }) {
  const now = today().date;
  const stage = ({ division, round }: Row) =>
    [division.title, round.title].filter(Boolean).join(", ");
  const when = (row: Row) => (
    <>
      <span class="whole">{row.date ? shortDayAndDate(row.date) : t("No date")}</span>{" "}
      <Overdue fixture={row} on={now} />
    </>
  );
  const columns: Column<Row>[] = [
    { title: t("Match"), cell: (row) => row.title, sortBy: (row) => row.title },
    {
      title: t("Round"),
      cell: (row) => <span class="whole">{stage(row)}</span>,
      sortBy: (row) => row.round.number,
      wide: true,
    },
    { title: t("Date"), cell: when, sortBy: (row) => row.date, greatestFirst: played, wide: true },
    played
      ? { title: t("Result"), cell: (row) => row.result, wide: true }
      : {
          title: t("Session"),
          cell: (row) =>
            row.awaits_play ? (
              <div class="play-here">
                <PlayHere league={league.view.id} fixture={row} />
              </div>
            ) : (
              STATUS_WORDS[row.status]
            ),
        },
  ];
  return (
    <>
      <DataTable
        label={t("Fixtures")}
        rows={rows}
        columns={columns}
        rowKey={(row) => row.key}
        link={(row) => leagueHref(league, "fixtures", row.key)}
        summary={(row) => (
          <>
            {row.result && <p>{row.result}</p>}
            {stage(row)} · {when(row)}
          </>
        )}
      />
      <p class="quiet">
        {played
          ? t("Tap a match to correct it.")
          : t("Tap a match to type in its result, or move it.")}
      </p>
    </>
  );
}

/** Lists a division's rounds, each of which leads to changing its date. */
function Rounds({ league, division }: { league: League; division: Division }) {
  const dated = (due: string) =>
    // Translators: The round is to be played by that date.
    league.view.knock_out ? t("By {date}", { date: shortDayAndDate(due) }) : shortDayAndDate(due);
  return (
    <div class="list">
      <Subheading>
        {division.title ? t("{division}: rounds", { division: division.title }) : t("Rounds")}
      </Subheading>
      {division.rounds.map(({ number, title, due, fixtures, resting }) => (
        <a key={number} href={leagueHref(league, "round", division.number, number)}>
          <span>
            <b>{title}</b>
            {!fixtures.length && <small class="quiet">{t("Its teams are not known yet.")}</small>}
            {resting.length > 0 && (
              <small class="quiet">
                {/* Translators: {teams} is one team's name, or a list of names. */}
                {tPlural("{teams} have no match.", "{teams} have no match.", resting.length, {
                  teams: listed(resting),
                })}
              </small>
            )}
          </span>
          <small class="whole">{due ? dated(due) : t("Give it a date")}</small>
        </a>
      ))}
    </div>
  );
}

/** Says what must be done before there are fixtures, and leads there. */
export function NoFixturesYet({ league }: { league: League }) {
  const { knock_out } = league.view;
  const isReady = league.teams.length > 1;
  const make = knock_out ? t("Make the draw") : t("Make the fixtures");
  return (
    <Empty
      icon={isReady ? CalendarDays : Users}
      title={knock_out ? t("The draw has not been made") : t("There are no fixtures yet")}
      actions={
        <a class="button primary" href={leagueHref(league, isReady ? "make" : "teams")}>
          {isReady ? make : t("Add the teams")}
        </a>
      }
    >
      {knock_out
        ? t("Add all the teams, and then make the draw.")
        : t("Add all the teams, and then make the fixtures.")}
    </Empty>
  );
}
