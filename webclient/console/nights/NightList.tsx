/** Lists the club's kinds of night, in the order of the week. */
import { CalendarClock, Plus } from "lucide-preact";
import { type Api, apiUrl } from "../../shared/api";
import { type Column, DataTable } from "../core/DataTable";
import { Heading } from "../core/Heading";
import { Fetch } from "../core/live";
import { keysOf } from "../core/phrases";
import { href } from "../core/route";
import { Empty } from "../core/States";
import { rulesInWords } from "../sessions/RuleFields";
import { TIMES, whenInWords } from "./whenHeld";

type Night = Api["RegularNight"];

/** Says what a kind of night has that the club's other nights may not. */
function differences(night: Night): string {
  const own = [night.rates && "table money", night.room && "timer", night.phones && "phones"];
  const parts = [
    night.ums_code && `UMS code ${night.ums_code}`,
    !night.in_ladders && "Not in the standard competitions",
    own.some(Boolean) && `Its own ${own.filter(Boolean).join(", ")}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** Sums up a kind of night in one line, with whatever it has of its own. */
export const nightInWords = (night: Night) =>
  [rulesInWords(night.rules), differences(night)].filter(Boolean).join(" · ");

const placeInWeek = ({ occasional, weekday, time_of_day }: Night) =>
  4 * (occasional ? 7 : weekday) + keysOf(TIMES).indexOf(time_of_day);

const COLUMNS: Column<Night>[] = [
  { title: "Title", cell: ({ title }) => title, sortBy: ({ title }) => title },
  { title: "When", cell: whenInWords, sortBy: placeInWeek },
  { title: "How it is played", cell: ({ rules }) => rulesInWords(rules), wide: true },
  { title: "Where it differs", cell: differences, wide: true },
];

/** It follows every change, so that a removal that is undone shows at once. */
export function NightList() {
  const add = (
    <a class="button primary" href={href("settings", "nights", "add-new")}>
      <Plus /> Add a kind of night
    </a>
  );
  return (
    <>
      <Heading actions={add} about="Tonight offers the one that is due.">
        Kinds of night
      </Heading>
      <Fetch url={apiUrl("/console/settings")}>
        {({ settings: { nights } }) =>
          nights.length ? (
            <DataTable
              label="Kinds of night"
              rows={[...nights].sort((one, other) => placeInWeek(one) - placeInWeek(other))}
              columns={COLUMNS}
              rowKey={({ id }) => id}
              link={({ id }) => href("settings", "nights", id)}
              summary={nightInWords}
            />
          ) : (
            <Empty icon={CalendarClock} title="The club has no kinds of night yet">
              A kind of night holds all that a regular session needs, from its title to its table
              money, so that nobody has to type it each week.
            </Empty>
          )
        }
      </Fetch>
    </>
  );
}
