/** Lists a session's pairs, teams or players in a table, with a link for every seat. */
import { SearchX } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Api } from "../../shared/api";
import { Field } from "../../shared/Form";
import { labelled } from "../../shared/language/labels";
import { t, tContext } from "../../shared/language/translate";
import { words } from "../../shared/words";
import { type Column, DataTable } from "../core/DataTable";
import { nameMatches } from "../core/wording/nameMatches";
import { Panes, useRoomForPanes } from "../core/Panes";
import { joinedAtDash } from "../core/wording/punctuation";
import { useRemembered } from "../core/remembered";
import { Empty } from "../core/States";
import { type CurrentSession, pairName, type SessionProps } from "../sessions/currentSession";
import { onPaper, pairsInOrder, seatName, sitsOut } from "./keyboard/seats";

/** A longer list than this has a search field. */
const MOST_WITHOUT_SEARCH = 12;

type Pair = Api["StartingPair"];

interface Row {
  id: string;
  number: string;
  title: string;
  /** What it is called in a sentence, such as "pair 3". */
  label: string;
  link: string;
  /** Where a pair started, or a team's own name. */
  detail: string;
  pairs: Pair[];
  team?: Api["GroupView"];
}

/** Says which home table a pair has, if its team has two. */
export function homeTable({ pairs }: CurrentSession, team?: Api["GroupView"], pair?: string) {
  const table = pairs.find(({ id }) => id === pair)?.table;
  return team && team.members.length > 2 && table ? `, ${t("table {table}", { table })}` : "";
}

function startingPlace(session: CurrentSession, pair: Pair): string {
  if (onPaper(session, pair)) return "";
  if (sitsOut(session, pair)) return t("Sitting out");
  const seats = joinedAtDash(pair.seats.map((seat) => words.seatLetter[seat]).join("–"));
  return t("Table {table} {side}", { table: pair.table, side: seats });
}

function rowsOf(session: CurrentSession): Row[] {
  if (session.kind.namesScreen === "teams") {
    return session.groups.map((team) => ({
      id: team.id,
      number: team.number,
      title: words.pair(team),
      label: pairName(session, team),
      link: session.link("team", team.id),
      detail: team.name,
      pairs: session.pairs.filter(({ id }) => team.members.includes(id)),
      team,
    }));
  }
  return pairsInOrder(session).map((pair) => ({
    id: pair.id,
    number: pair.number,
    title: pair.number ? words.pair(pair) : startingPlace(session, pair),
    label: pairName(session, pair),
    link: session.link("names", pair.id),
    detail: pair.number ? startingPlace(session, pair) : "",
    pairs: [pair],
  }));
}

function Seats({ session, row: { pairs, team } }: SessionProps & { row: Row }) {
  const seat = (pair: Pair, name: string | null, slot: number) => {
    const table = homeTable(session, team, pair.id);
    const place = seatName(session, pair, slot) + table;
    return (
      <a key={pair.id + slot} href={session.link("names", pair.id, slot)}>
        {name ? (
          <span>
            {name} {table && <small class="quiet">{place}</small>}
          </span>
        ) : (
          <span class="gap">{tContext("give a name to", "Name {seat}", { seat: place })}</span>
        )}
      </a>
    );
  };
  const substitute = (pair: Pair, text: string) => (
    <p key={pair.id + text} class="quiet">
      {labelled(
        team ? words.sideShort[pair.side] + homeTable(session, team, pair.id) : t("Substitute"),
        text,
      )}
    </p>
  );
  return (
    <div class="seat-links">
      {pairs.map((pair) => pair.names.map((name, slot) => seat(pair, name, slot)))}
      {pairs.map((pair) => pair.substitutes.map((each) => substitute(pair, each)))}
    </div>
  );
}

/** `current` is the pair or team that is open beside the table. */
export function NamesTable({ session, current }: SessionProps & { current?: string }) {
  const [typed, setTyped] = useRemembered(`name sought in ${session.id}`, "");
  const rows = rowsOf(session);
  const searchable = rows.length > MOST_WITHOUT_SEARCH;
  const sought = searchable ? typed.trim() : "";
  const found = rows.filter(({ title, detail, pairs }) =>
    nameMatches(
      [title, detail, ...pairs.map((each) => [...each.names, ...each.substitutes].join(" "))].join(
        " ",
      ),
      sought,
    ),
  );
  const listsTeams = session.kind.namesScreen === "teams";
  const details: Column<Row> = {
    title: listsTeams ? t("Team name") : t("Started at"),
    cell: ({ detail }) => detail,
    sortBy: ({ detail, pairs }) => (listsTeams ? detail : (pairs[0]?.table ?? 0)),
    wide: true,
  };
  const columns: Column<Row>[] = [
    {
      title: session.kind.entrant.label,
      cell: ({ link, label, title }) => (
        <a href={link} aria-label={t("More about {who}", { who: label })}>
          {title}
        </a>
      ),
      sortBy: ({ number }) => Number(number),
    },
    ...(rows.some(({ detail }) => detail) ? [details] : []),
    { title: t("Names"), cell: (row) => <Seats session={session} row={row} /> },
  ];
  const open = rows.find(({ id, pairs }) => id === current || pairs.some((e) => e.id === current));
  return (
    <div class="names stack">
      {searchable && (
        <Field
          label={t("Find a name")}
          type="search"
          name="sought"
          value={typed}
          onInput={setTyped}
        />
      )}
      {found.length || !sought ? (
        <DataTable
          label={t("Names")}
          rows={found}
          columns={columns}
          rowKey={({ id }) => id}
          current={open?.id}
          summary={({ detail }) => detail}
        />
      ) : (
        <Empty icon={SearchX} title={t("Nobody in this session has that name")} />
      )}
    </div>
  );
}

interface BesideProps extends SessionProps {
  current: string;
  children: ComponentChildren;
}

/** Shows one pair's or team's screen, with the other names beside it on a laptop. */
export function BesideNames({ session, current, children }: BesideProps) {
  const title = useRef<HTMLHeadingElement>(null);
  const hasPane = useRoomForPanes();
  // The list scrolls by itself to the row that is open.
  useLayoutEffect(() => {
    const pane = title.current?.parentElement;
    const row = pane?.querySelector("tr.current");
    if (!pane || !row) return;
    const below = row.getBoundingClientRect().top - pane.getBoundingClientRect().top;
    if (below > pane.clientHeight / 2) pane.scrollTop += below - pane.clientHeight / 3;
  }, [current, hasPane]);
  const list = (
    <>
      <h2 ref={title}>{t("Names")}</h2>
      <NamesTable session={session} current={current} />
    </>
  );
  return <Panes list={list}>{children}</Panes>;
}
