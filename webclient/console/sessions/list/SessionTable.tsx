/** Draws the table of sessions. */
import { t, tPlural } from "../../../shared/language/translate";
import { words } from "../../../shared/words";
import { type Column, DataTable } from "../../core/DataTable";
import { keysOf } from "../../core/wording/phrases";
import { dayAndDate } from "../../core/wording/dayAndDate";
import {
  type ListedSession,
  sessionPage,
  sizeOf,
  STATUSES,
  statusOf,
  titleOf,
  winnerName,
} from "./listedSessions";

const MOST_WINNERS_SHOWN = 3;

const COLUMNS: Column<ListedSession>[] = [
  { title: t("Session"), cell: titleOf, sortBy: titleOf },
  {
    title: t("Date"),
    cell: ({ date }) => dayAndDate(date),
    sortBy: ({ date }) => date,
    greatestFirst: true,
    wide: true,
  },
  {
    title: t("Size"),
    cell: (each) => sizeOf(each).replace(" ", "\u00a0"),
    sortBy: ({ entrants }) => entrants,
    greatestFirst: true,
    wide: true,
  },
  {
    title: t("Winners"),
    cell: (each) => <Winners session={each} />,
    sortBy: (each) => each.winners[0] && winnerName(each, each.winners[0]),
    wide: true,
  },
  {
    title: t("Status"),
    cell: (each) => <StatusBadge session={each} />,
    sortBy: (each) => keysOf(STATUSES).indexOf(statusOf(each)),
    wide: true,
  },
];

export function SessionTable({ sessions }: { sessions: ListedSession[] }) {
  return (
    <DataTable
      label={t("Sessions")}
      rows={sessions}
      columns={COLUMNS}
      rowKey={({ id }) => id}
      link={sessionPage}
      summary={(each) => (
        <>
          <div class="spread">
            <span>{[dayAndDate(each.date), sizeOf(each)].filter(Boolean).join(" · ")}</span>
            <StatusBadge session={each} />
          </div>
          <Winners session={each} />
        </>
      )}
    />
  );
}

function StatusBadge({ session }: { session: ListedSession }) {
  const [label, look] = STATUSES[statusOf(session)];
  return <span class={`badge ${look}`}>{label}</span>;
}

function Winners({ session }: { session: ListedSession }) {
  const { winners } = session;
  const more = winners.length - MOST_WINNERS_SHOWN;
  return (
    <div class="listed-winners">
      {winners.slice(0, MOST_WINNERS_SHOWN).map((each, index) => (
        <div key={index}>
          {each.direction && <small class="quiet">{words.sideShort[each.direction]} </small>}
          <span>{winnerName(session, each)}</span>
        </div>
      ))}
      {more > 0 && <div class="quiet">{tPlural("and {count} more", "and {count} more", more)}</div>}
    </div>
  );
}
