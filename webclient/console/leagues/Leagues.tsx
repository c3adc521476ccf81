/** Lists the club's leagues and season-long knock-outs, and opens one of them. */
import { Medal } from "lucide-preact";
import { type Api, apiUrl, post } from "../../shared/api";
import { Field } from "../../shared/Form";
import { shortDayAndDate } from "../../shared/language/dates";
import { t, tPlural } from "../../shared/language/translate";
import { ActionButton, Select } from "../core/Controls";
import { type Column, DataTable } from "../core/DataTable";
import { Heading } from "../core/Heading";
import { Fetch, useSaved } from "../core/live";
import { nameMatches } from "../core/wording/nameMatches";
import { keysOf } from "../core/wording/phrases";
import { useRemembered } from "../core/remembered";
import { href, type Route } from "../core/route";
import { Empty } from "../core/States";

import { NewLeague } from "./LeagueSettings";
import { OneLeague } from "./OneLeague";
import "./leagues.css";

type Listing = Api["LeagueListing"];

const FILTERS = { all: t("Both kinds"), leagues: t("Leagues"), knockOuts: t("Knock-outs") };

const kindOf = (each: Listing) => (each.knock_out ? t("Knock-out") : t("League"));

const COLUMNS: Column<Listing>[] = [
  { title: t("Name"), cell: (each) => each.name, sortBy: (each) => each.name },
  {
    title: t("Kind"),
    cell: (each) => <span class="whole">{kindOf(each)}</span>,
    sortBy: kindOf,
    wide: true,
  },
  {
    title: t("Starts"),
    cell: (each) => <span class="whole">{shortDayAndDate(each.starts)}</span>,
    sortBy: (each) => each.starts,
    greatestFirst: true,
    wide: true,
  },
  {
    title: t("Teams"),
    cell: (each) => each.teams,
    sortBy: (each) => each.teams,
    greatestFirst: true,
    number: true,
  },
];

export function Leagues({ route: [id, ...within] }: { route: Route }) {
  if (id === "new") return <NewLeague key={within[0]} knockOut={within[0] === "knock-out"} />;
  if (id) {
    return (
      <Fetch url={apiUrl("/console/leagues/{league}", { league: id })}>
        {(league) => <OneLeague key={id} league={league} route={within} />}
      </Fetch>
    );
  }
  return <Fetch url={apiUrl("/console/leagues")}>{(every) => <LeagueList every={every} />}</Fetch>;
}

function LeagueList({ every }: { every: Listing[] }) {
  const kept = every.filter((each) => !each.removed);
  const removed = every.filter((each) => each.removed);
  const make = (
    <>
      <a class="button primary" href={href("leagues", "new", "league")}>
        {t("Make a league")}
      </a>
      <a class="button" href={href("leagues", "new", "knock-out")}>
        {t("Make a knock-out")}
      </a>
    </>
  );
  return (
    <div class="stack">
      <Heading actions={kept.length > 0 && make}>{t("Leagues and knock-outs")}</Heading>
      {kept.length ? (
        <LeagueTable leagues={kept} />
      ) : (
        <Empty icon={Medal} title={t("There are no leagues or knock-outs yet")} actions={make}>
          {t(
            "These are for teams whose matches are spread over a season. Trickbox makes the fixtures and keeps the table. A match can be played here, or typed in afterwards.",
          )}
        </Empty>
      )}
      {removed.length > 0 && <RemovedLeagues leagues={removed} />}
    </div>
  );
}

function LeagueTable({ leagues }: { leagues: Listing[] }) {
  const [typed, setTyped] = useRemembered("leagues search", "");
  const [filter, setFilter] = useRemembered<keyof typeof FILTERS>("leagues filter", "all");
  const rows = leagues.filter(
    ({ name, knock_out }) =>
      nameMatches(name, typed) && (filter === "all" || knock_out === (filter === "knockOuts")),
  );
  return (
    <>
      <div class="filters">
        <Field label={t("Find by name")} type="search" name="q" value={typed} onInput={setTyped} />
        <Select
          label={t("Show")}
          options={keysOf(FILTERS)}
          value={filter}
          onChoose={setFilter}
          show={(each) => FILTERS[each]}
        />
      </div>
      {rows.length ? (
        <DataTable
          label={t("Leagues and knock-outs")}
          rows={rows}
          columns={COLUMNS}
          rowKey={(each) => each.id}
          link={(each) => href("leagues", each.id)}
          summary={(each) => `${kindOf(each)} · ${shortDayAndDate(each.starts)}`}
        />
      ) : (
        <Empty icon={Medal} title={t("Nothing matches")} />
      )}
    </>
  );
}

function RemovedLeagues({ leagues }: { leagues: Listing[] }) {
  const saved = useSaved();
  const restore = async ({ id: league, name }: Listing) => {
    await post("/console/leagues/{league}/restore", null, { league });
    saved({ text: t("{name} is back.", { name }) });
  };
  return (
    <details>
      <summary>
        <u>{t("Those that were removed")}</u>
      </summary>
      <div class="card">
        {leagues.map((each) => (
          <div key={each.id} class="league-row">
            <span>
              <b>{each.name}</b>{" "}
              <span class="quiet">{tPlural("{count} team", "{count} teams", each.teams)}</span>
            </span>
            <ActionButton run={() => restore(each)}>
              {t("Bring back")}
              <span class="unseen"> {each.name}</span>
            </ActionButton>
          </div>
        ))}
      </div>
    </details>
  );
}
