/** Everything that is waiting for the director, in one list. */
import { useState } from "preact/hooks";
import { type Api, post } from "../../shared/api";
import { listed, numbered } from "../../shared/words";
import { Action } from "../core/Controls";
import { Doubt, Suspect } from "../deals/SuspectResult";
import { useSaved } from "../core/live";
import { useTablesWithoutDevice } from "../table/Phones";
import { Referral } from "./ReferredEntry";
import type { Props } from "../sessions/currentSession";

const MOST_LISTED = 6;
const MOST_DOUBTS = 2;

export function Waiting({ session }: Props) {
  const [all, setAll] = useState(false);
  const { needs, referrals, queries } = session;
  const uncovered = useTablesWithoutDevice(session);
  const calls = needs.filter(({ want }) => want === "call");
  const others = needs.filter((each) => !calls.includes(each));
  const shown = all ? others : others.slice(0, MOST_LISTED);
  const line = (need: Api["Need"]) => (
    <Need key={`${need.want}/${need.round}/${need.table}`} session={session} need={need} />
  );
  const suspect = session.hands.suspect.length > 0;
  const doubts = session.hands.doubts.filter((each) => each.pressing);
  const shownDoubts = all ? doubts : doubts.slice(0, MOST_DOUBTS);
  const more = others.length - shown.length + doubts.length - shownDoubts.length;
  const lists = [needs, referrals, queries, doubts, uncovered];
  if (!suspect && lists.every((each) => !each.length)) return null;
  return (
    <section class="waiting-list" aria-label="Needs you">
      <h2>Needs you</h2>
      <ul>
        {calls.map(line)}
        {referrals.map((each) => (
          <Referral key={each.id} session={session} referral={each} />
        ))}
        {suspect && <Suspect session={session} />}
        {shown.map(line)}
        {uncovered.map(({ round, tables }) => (
          <li key={round}>
            <b>
              Round {round}: no phone or tablet at {numbered("table", tables)}.
            </b>{" "}
            A player there can scan the card, or the table can score on paper.
          </li>
        ))}
        {shownDoubts.map((each) => (
          <Doubt key={each.revision} session={session} doubt={each} />
        ))}
        {queries.map(({ text, board, pair }) => (
          <li key={`${board}/${pair}`}>
            <a href={session.link("boards", board ?? 0, pair ?? "")}>{text}</a>
          </li>
        ))}
      </ul>
      {more > 0 && (
        <button class="link" onClick={() => setAll(true)}>
          Show {more} more
        </button>
      )}
    </section>
  );
}

function Need({ session, need }: Props & { need: Api["Need"] }) {
  const saved = useSaved();
  const { want, table, round, boards = [], minutes } = need;
  const which = boards.length ? numbered("board", boards) : "";
  const at = (text: string) => (
    <a href={session.link("room", round, table)}>
      <b>{text}</b>
    </a>
  );
  switch (want) {
    case "call":
      return (
        <li class="urgent spread">
          {at(`Table ${table} is calling`)}
          <div>
            <Action run={() => post(`${session.path}/tables/${table}/answer`).then(() => saved())}>
              Dealt with
            </Action>
          </div>
        </li>
      );
    case "no_time":
      return (
        <li class="stack">
          <p>
            <b>Table {table} had no time</b> for {which} in round {round}.
          </p>
          <div class="buttons">
            <a class="button" href={session.link("mishap", "lost", round, table)}>
              Decide the score
            </a>
            <a class="button" href={session.link("mishap", "put_off", round, table)}>
              Play it later
            </a>
          </div>
        </li>
      );
    case "late":
      return (
        <li>
          {at(`Table ${table} is late`)} in round {round}: no result for {which}.
        </li>
      );
    case "silent":
      return (
        <li>
          {at(`Table ${table}’s tablet has been silent`)} for {minutes} minutes. Its battery may be
          flat, or it may have left the Wi-Fi.
        </li>
      );
    case "put_off":
      return (
        <li>
          {at(`Table ${table} has put off ${which}`)} from round {round}.
        </li>
      );
  }
}

/** On the session's other screens, so that no call is missed. */
export function Calling({ session }: Props) {
  const tables = session.needs.filter(({ want }) => want === "call").map(({ table }) => table);
  return tables.length ? (
    <p class="notice bad" role="status">
      <a href={session.link("room")}>
        <b>
          {tables.length > 1 ? `Tables ${listed(tables)} are` : `Table ${tables[0]} is`} calling
        </b>
      </a>
    </p>
  ) : null;
}
