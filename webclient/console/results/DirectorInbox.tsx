/**
 * Lists everything that is waiting for the director, such as calls, late tables and suspect
 * results.
 */
import type { ComponentChildren } from "preact";
import { Clock, Hand, Smartphone } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { tRich, tRichPlural } from "../../shared/language/rich";
import { t } from "../../shared/language/translate";
import { listed } from "../../shared/words";
import { ActionButton } from "../core/Controls";
import { SuspectResult, SuspectDeals } from "../deals/SuspectResult";
import { useSavedKeepingDraft } from "../core/live";
import { Task, Tasks } from "../core/Tasks";
import { useTablesWithoutDevice } from "../table/Phones";
import { ReferredEntry } from "./ReferredEntry";
import { ScoreQueryItem } from "./ScoreQueries";
import { roundName, type SessionProps } from "../sessions/currentSession";
import { numberedPhrases } from "../core/wording/numberedPhrases";

const MOST_LISTED = 6;
const MOST_SUSPECT_RESULTS = 2;

export function DirectorInbox({ session }: SessionProps) {
  const [all, setAll] = useState(false);
  const { needs, referrals, queries, score_queries } = session;
  const uncovered = useTablesWithoutDevice(session);
  const calls = needs.filter(({ want }) => want === "call");
  const others = needs.filter((each) => !calls.includes(each));
  const listedItems = all ? others : others.slice(0, MOST_LISTED);
  const line = (need: Api["InboxItem"]) => (
    <InboxItem key={`${need.want}/${need.round}/${need.table}`} session={session} need={need} />
  );
  const suspect = session.hands.suspect.length > 0;
  const suspectResults = session.hands.doubts.filter((each) => each.pressing);
  const listedSuspectResults = all ? suspectResults : suspectResults.slice(0, MOST_SUSPECT_RESULTS);
  const more =
    others.length - listedItems.length + suspectResults.length - listedSuspectResults.length;
  const lists = [needs, referrals, queries, score_queries, suspectResults, uncovered];
  if (!suspect && lists.every((each) => !each.length)) return null;
  return (
    <Tasks title={t("Needs you")} more={[more, () => setAll(true)]}>
      {calls.map(line)}
      {referrals.map((each) => (
        <ReferredEntry key={each.id} session={session} referral={each} />
      ))}
      {score_queries.map((each) => (
        <ScoreQueryItem key={each.id} session={session} query={each} />
      ))}
      {suspect && <SuspectDeals session={session} />}
      {listedItems.map(line)}
      {uncovered.map(({ round, tables }) => (
        <Task key={round} icon={Smartphone}>
          <b>
            {t("Round {round}: no phone or tablet at {tables}.", {
              round: roundName(session, round),
              tables: numberedPhrases.tablesListed(tables),
            })}
          </b>{" "}
          {t("A player there can scan the card, or the table can score on paper.")}
        </Task>
      ))}
      {listedSuspectResults.map((each) => (
        <SuspectResult key={each.revision} session={session} doubt={each} />
      ))}
      {queries.map(({ text, board, pair }) => (
        <Task key={`${board}/${pair}`}>
          <a href={session.link("boards", board ?? 0, pair ?? "")}>{text}</a>
        </Task>
      ))}
    </Tasks>
  );
}

function InboxItem({ session, need }: SessionProps & { need: Api["InboxItem"] }) {
  const { want, table, round, boards = [], minutes } = need;
  const named = roundName(session, round, table);
  const which = numberedPhrases.boardsListed(boards);
  const place = { table, round: named, boards: which };
  const link = (text: ComponentChildren) => (
    <a href={session.link("room", round, table)}>
      <b>{text}</b>
    </a>
  );
  switch (want) {
    case "call":
      return (
        <Task kind="urgent" icon={Hand}>
          <div class="spread call">
            {link(t("Table {table} is calling", { table }))}
            <AnswerCall session={session} table={table} />
          </div>
        </Task>
      );
    case "no_time":
      return (
        <Task icon={Clock}>
          <p>{tRich("<b>Table {table} had no time</b> for {boards} in round {round}.", place)}</p>
          <div class="buttons">
            <a class="button" href={session.link("mishap", "lost", round, table)}>
              {t("Decide the score")}
            </a>
            <a class="button" href={session.link("mishap", "put_off", round, table)}>
              {t("Play it later")}
            </a>
          </div>
        </Task>
      );
    case "late":
      return (
        <Task icon={Clock}>
          {tRich("<link>Table {table} is late</link> in round {round}: no result for {boards}.", {
            ...place,
            link,
          })}
        </Task>
      );
    case "silent":
      return (
        <Task>
          {tRichPlural(
            "<link>Table {table}’s tablet has been silent</link> for {count} minute. Its battery may be flat, or it may have left the Wi-Fi.",
            "<link>Table {table}’s tablet has been silent</link> for {count} minutes. Its battery may be flat, or it may have left the Wi-Fi.",
            minutes ?? 0,
            { table, link },
          )}
        </Task>
      );
    case "put_off":
      return (
        <Task>
          {tRich("<link>Table {table} has put off {boards}</link> from round {round}.", {
            ...place,
            link,
          })}
        </Task>
      );
  }
}

function AnswerCall({ session, table }: SessionProps & { table: number }) {
  const saved = useSavedKeepingDraft();
  const answer = () =>
    session.api.post("/tables/{table}/answer", null, { table }).then(() => saved());
  return (
    <div>
      <ActionButton run={answer}>{t("Dealt with")}</ActionButton>
    </div>
  );
}

/** Says which tables are calling, on the session's other screens. It stays in view, so no call is missed. */
export function CallingTablesNotice({ session }: SessionProps) {
  const tables = session.needs.filter(({ want }) => want === "call").map(({ table }) => table);
  const [first] = tables;
  return first ? (
    <div class="notice bad spread calling" role="status">
      <a href={session.link("room")}>
        <b>
          {tables.length > 1
            ? t("Tables {tables} are calling", { tables: listed(tables) })
            : t("Table {table} is calling", { table: first })}
        </b>
      </a>
      {tables.length === 1 && <AnswerCall session={session} table={first} />}
    </div>
  ) : null;
}
