/** Lists the club's kinds of night, in the order of the week. */
import { CalendarClock, Plus } from "lucide-preact";
import { type Api, apiUrl } from "../../shared/api";
import { t, tContext } from "../../shared/language/translate";
import { type Column, DataTable } from "../core/DataTable";
import { Heading } from "../core/Heading";
import { Fetch } from "../core/live";
import { keysOf } from "../core/wording/phrases";
import { href } from "../core/route";
import { Empty } from "../core/States";
import { rulesInWords } from "../sessions/RuleFields";
import { TIMES, whenInWords } from "./whenHeld";

type Night = Api["RegularNight"];

/** Says what a kind of night has that the club's other nights may not. */
function differences(night: Night): string {
  const own = [
    night.rates && tContext("after “Its own”", "table money"),
    night.room && tContext("after “Its own”", "timer"),
    night.phones && tContext("after “Its own”", "phones"),
  ].filter(Boolean);
  const parts = [
    night.ums_code && t("UMS code {code}", { code: night.ums_code }),
    !night.in_ladders && t("Not in the standard competitions"),
    // Translators: {settings} lists what a kind of night has. "Own settings: {settings}" will do.
    own.length > 0 && t("Its own {settings}", { settings: own.join(", ") }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** Sums up a kind of night in one line, with whatever it has of its own. */
export const nightInWords = (night: Night) =>
  [rulesInWords(night.rules), differences(night)].filter(Boolean).join(" · ");

const placeInWeek = ({ occasional, weekday, time_of_day }: Night) =>
  4 * (occasional ? 7 : weekday) + keysOf(TIMES).indexOf(time_of_day);

const COLUMNS: Column<Night>[] = [
  { title: t("Title"), cell: ({ title }) => title, sortBy: ({ title }) => title },
  { title: t("When"), cell: whenInWords, sortBy: placeInWeek },
  { title: t("How it is played"), cell: ({ rules }) => rulesInWords(rules), wide: true },
  { title: t("Where it differs"), cell: differences, wide: true },
];

/** It follows every change, so that a removal that is undone shows at once. */
export function NightList() {
  const add = (
    <a class="button primary" href={href("settings", "nights", "add-new")}>
      <Plus /> {t("Add a kind of night")}
    </a>
  );
  return (
    <>
      <Heading actions={add} about={t("Tonight offers the one that is due.")}>
        {t("Kinds of night")}
      </Heading>
      <Fetch url={apiUrl("/console/settings")}>
        {({ settings: { nights } }) =>
          nights.length ? (
            <DataTable
              label={t("Kinds of night")}
              rows={[...nights].sort((one, other) => placeInWeek(one) - placeInWeek(other))}
              columns={COLUMNS}
              rowKey={({ id }) => id}
              link={({ id }) => href("settings", "nights", id)}
              summary={nightInWords}
            />
          ) : (
            <Empty icon={CalendarClock} title={t("The club has no kinds of night yet")}>
              {t(
                "A kind of night holds all that a regular session needs, from its title to its table money, so that nobody has to type it each week.",
              )}
            </Empty>
          )
        }
      </Fetch>
    </>
  );
}
