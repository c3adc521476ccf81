/** Lists the club's sessions, and filters them by text, year, kind of night and status. */
import { CalendarDays, SearchX } from "lucide-preact";
import { apiUrl } from "../../shared/api";
import { Field } from "../../shared/Form";
import { t, tContext, tPlural } from "../../shared/language/translate";
import { Select } from "../core/Controls";
import { Heading } from "../core/Heading";
import { useLive } from "../core/live";
import { useLongList } from "../core/requests/longLists";
import { keysOf, withThousands } from "../core/wording/phrases";
import { useRemembered } from "../core/remembered";
import { href } from "../core/route";
import { Empty, Failed, Loading } from "../core/States";
import { type ListedSession, type Status, STATUSES, statusOf } from "./list/listedSessions";
import { SessionTable } from "./list/SessionTable";
import { useRecentSessions } from "./recentSessions";

/** An empty value lets every session through. */
interface Filter {
  text: string;
  year: string;
  night: string;
  status: Status | "";
}

const NO_FILTER: Filter = { text: "", year: "", night: "", status: "" };
const LONGEST_QUERY = 200;

const yearOf = ({ date }: ListedSession) => date.slice(0, 4);

const passes = (session: ListedSession, { year, night, status }: Filter) =>
  (!year || yearOf(session) === year) &&
  (!night || session.night === night) &&
  (!status || statusOf(session) === status);

export function Sessions() {
  const [filter, setFilter] = useRemembered("filter of sessions", NO_FILTER);
  const q = filter.text.trim().slice(0, LONGEST_QUERY);
  const { value, problem, current, reload } = useLongList(apiUrl("/console/session-list", { q }));
  const isInPlay = useRecentSessions().value?.some((each) => each.tonight && !each.closed);
  const isFiltered = keysOf(filter).some((key) => filter[key]);
  if (value?.length === 0 && current && !q) return <NoSessions />;
  const found = value?.filter((each) => passes(each, filter));
  const start = (
    <a class="button primary" href={href()}>
      {isInPlay ? t("Go to tonight") : t("Start a session")}
    </a>
  );
  const clear = <button onClick={() => setFilter(NO_FILTER)}>{t("Show every session")}</button>;
  return (
    <div class="stack">
      <Heading actions={start}>{t("Sessions")}</Heading>
      <Filters sessions={value ?? []} filter={filter} onChange={setFilter} />
      {!found && (problem ? <Failed problem={problem} retry={reload} /> : <Loading />)}
      <p class="quiet" role="status">
        {found?.length ? countInWords(found.length, isFiltered) : ""}
      </p>
      {found && found.length > 0 && <SessionTable sessions={found} />}
      {found?.length === 0 && current && (
        <Empty icon={SearchX} title={t("No session matches that")} actions={clear}>
          {t("Try part of its title, a date such as 3 March or 3/3/26, or its director’s name.")}
        </Empty>
      )}
    </div>
  );
}

function countInWords(count: number, isFiltered: boolean): string {
  const figure = withThousands(count);
  return isFiltered
    ? tPlural("{figure} session matches", "{figure} sessions match", count, { figure })
    : tPlural("{figure} session", "{figure} sessions", count, { figure });
}

function NoSessions() {
  const actions = (
    <>
      <a class="button primary" href={href()}>
        {t("Start the first")}
      </a>
      <a class="button" href={href("import")}>
        {t("Import earlier results")}
      </a>
    </>
  );
  return (
    <div class="stack">
      <Heading>{t("Sessions")}</Heading>
      <Empty icon={CalendarDays} title={t("There are no sessions yet")} actions={actions}>
        {t(
          "Each session will be listed here, with its winners and whether its results have been sent.",
        )}
      </Empty>
    </div>
  );
}

interface FiltersProps {
  sessions: ListedSession[];
  filter: Filter;
  onChange: (filter: Filter) => void;
}

/** Each drop-down list offers what the sessions have, and whatever is chosen already. */
function Filters({ sessions, filter, onChange }: FiltersProps) {
  const settings = useLive(apiUrl("/console/settings")).value?.settings;
  const nights = settings ? [...settings.nights, ...settings.retired_nights] : [];
  const years = Array.from(new Set(["", ...sessions.map(yearOf), filter.year]));
  const statuses = new Set([...sessions.map(statusOf), filter.status]);
  return (
    <div class="filters session-filters">
      <Field
        label={t("Find a session by title or date")}
        type="search"
        name="q"
        value={filter.text}
        onInput={(text) => onChange({ ...filter, text })}
      />
      <Select
        label={t("Year")}
        options={years}
        value={filter.year}
        onChoose={(year) => onChange({ ...filter, year })}
        show={(year) => year || tContext("filter that lets all through", "Any")}
      />
      <Select<Filter["status"]>
        label={t("Status")}
        options={["", ...keysOf(STATUSES).filter((each) => statuses.has(each))]}
        value={filter.status}
        onChoose={(status) => onChange({ ...filter, status })}
        show={(status) =>
          status ? STATUSES[status][0] : tContext("filter that lets all through", "Any")
        }
      />
      {(nights.length > 1 || filter.night) && (
        <Select
          label={t("Kind of night")}
          options={["", ...nights.map(({ id }) => id)]}
          value={filter.night}
          onChoose={(night) => onChange({ ...filter, night })}
          show={(night) =>
            nights.find(({ id }) => id === night)?.title ??
            tContext("filter that lets all through", "Any")
          }
        />
      )}
    </div>
  );
}
