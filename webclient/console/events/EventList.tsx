/** Lists the club's events of several sessions, the latest first. */
import { Layers, Plus } from "lucide-preact";
import { type Api, apiUrl } from "../../shared/api";
import { Field } from "../../shared/Form";
import { t, tContext, tPlural } from "../../shared/language/translate";
import { Select } from "../core/Controls";
import { type Column, DataTable } from "../core/DataTable";
import { Heading } from "../core/Heading";
import { Fetch } from "../core/live";
import { nameMatches } from "../core/wording/nameMatches";
import { keysOf } from "../core/wording/phrases";
import { useRemembered } from "../core/remembered";
import { href } from "../core/route";
import { sortRows } from "../core/sorting";
import { Empty } from "../core/States";
import { shortDate } from "../money/amounts";

type Event = Api["EventListing"];

const FILTERS = {
  all: t("All events"),
  open: tContext("state of an event", "Open"),
  complete: tContext("state of an event", "Complete"),
};

const dateCell = (day: string | null) => day && <span class="whole">{shortDate(day)}</span>;

const COLUMNS: Column<Event>[] = [
  { title: t("Event"), cell: (each) => each.title, sortBy: (each) => each.title },
  {
    title: t("First session"),
    cell: (each) => dateCell(each.first_date),
    sortBy: (each) => each.first_date,
    greatestFirst: true,
    wide: true,
  },
  {
    title: t("Last session"),
    cell: (each) => dateCell(each.last_date),
    sortBy: (each) => each.last_date,
    greatestFirst: true,
    wide: true,
  },
  {
    title: t("Sessions"),
    cell: (each) => each.sessions.length,
    sortBy: (each) => each.sessions.length,
    greatestFirst: true,
    number: true,
    wide: true,
  },
  {
    title: t("State"),
    cell: ({ complete }) => (
      <span class={complete ? "badge" : "badge plain"}>
        {complete ? FILTERS.complete : FILTERS.open}
      </span>
    ),
    sortBy: (each) => Number(each.complete),
  },
];

export function EventList() {
  const add = (
    <a class="button primary" href={href("events", "new")}>
      <Plus /> {t("Add an event")}
    </a>
  );
  return (
    <Fetch url={apiUrl("/console/events")}>
      {(events) => (
        <div class="stack">
          <Heading actions={events.length > 0 && add}>{t("Events")}</Heading>
          {events.length ? (
            <EventTable events={events} />
          ) : (
            <Empty
              icon={Layers}
              title={t("There are no events of several sessions yet")}
              actions={add}
            >
              {t(
                "An event ranks partnerships over two or more sessions, such as a championship, a series, or a qualifier and its final.",
              )}
            </Empty>
          )}
        </div>
      )}
    </Fetch>
  );
}

function EventTable({ events }: { events: Event[] }) {
  const [typed, setTyped] = useRemembered("events search", "");
  const [filter, setFilter] = useRemembered<keyof typeof FILTERS>("events filter", "all");
  const matching = events.filter(
    ({ title, complete }) =>
      nameMatches(title, typed) && (filter === "all" || complete === (filter === "complete")),
  );
  // An event with no session yet is still to come, so it goes first.
  const rows = sortRows(matching, (each) => each.last_date ?? "9999", true);
  return (
    <>
      <div class="filters">
        <Field label={t("Find an event")} type="search" name="q" value={typed} onInput={setTyped} />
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
          label={t("Events")}
          rows={rows}
          columns={COLUMNS}
          rowKey={(each) => each.id}
          link={(each) => href("events", each.id)}
          summary={({ sessions, last_date }) =>
            tPlural("{count} session", "{count} sessions", sessions.length) +
            (last_date ? ` · ${shortDate(last_date)}` : "")
          }
        />
      ) : (
        <Empty icon={Layers} title={t("No event matches")} />
      )}
    </>
  );
}
