/** Shows a session's title and tabs, and tells the console's frame that the session is showing. */
import { Flag, FolderOpen, LayoutGrid, ListOrdered, Spade, Users } from "lucide-preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { t, tContext } from "../../shared/language/translate";
import { fullDate } from "../../shared/language/dates";
import { sessionTitle, tablesInWords } from "../core/wording/phrases";
import type { Route } from "../core/route";
import { SessionOnScreenContext, type SessionTab } from "../core/sessionOnScreen";
import { Tabs } from "../core/Tabs";
import { contestants, type CurrentSession, type SessionProps } from "./currentSession";

/** The tab for each screen that has none of its own. */
const PARENT_TAB: Record<string, string> = {
  fines: "ranking",
  tie: "ranking",
  match: "ranking",
  contest: "room",
  team: "names",
  scoring: "ranking",
  movement: "room",
  plan: "room",
  draw: "room",
  mend: "room",
  mishap: "room",
  history: "room",
  sections: "room",
  timer: "room",
  laws: "room",
  checklists: "room",
  paper: "boards",
  hands: "boards",
  seating: "names",
  stationary: "names",
  money: "names",
  hosts: "names",
};

/** The page of the manual for each screen or tab that is not described in "Running a night". */
const MANUAL_PAGES: Record<string, string> = {
  boards: "rulings",
  ranking: "scoring",
  finish: "publishing",
  tie: "ties",
  fines: "rulings",
  contest: "teams",
  team: "teams",
  match: "teams",
  movement: "movements",
  plan: "movements",
  mend: "mishaps",
  mishap: "mishaps",
  timer: "the-room",
  paper: "paper",
  hands: "hands",
  money: "table-money",
  hosts: "table-money",
};

function tabsOf({ link, closed, needs, referrals, score_queries }: CurrentSession): SessionTab[] {
  const waiting = needs.length + referrals.length + score_queries.length > 0;
  return [
    // Translators: The playing room. Six of these tabs share a phone's width, so keep each short.
    { label: t("Room"), to: link("room"), icon: LayoutGrid, waiting },
    { label: t("Boards"), to: link("boards"), icon: Spade },
    { label: t("Names"), to: link("names"), icon: Users },
    { label: t("Ranking"), to: link("ranking"), icon: ListOrdered },
    {
      label: closed ? t("Files") : tContext("tab for finishing a session", "Finish"),
      to: link("finish"),
      icon: closed ? FolderOpen : Flag,
    },
  ];
}

export function SessionHeader({ session, route }: SessionProps & { route: Route }) {
  const screen = route[0] || "room";
  const { id, details, closed, tonight, tables, rules, kind, link } = session;
  const size = kind.entrantCount
    ? kind.entrant.counted(contestants(session).length)
    : tablesInWords(tables);
  const tab = PARENT_TAB[screen] ?? screen;
  // A phone gives a screen within a tab all of its height, unless the session has a badge to show.
  const isInner = (screen !== tab || Boolean(route[1])) && tonight && !closed && !details.practice;
  const page = MANUAL_PAGES[screen] ?? MANUAL_PAGES[tab] ?? "running-a-night";
  const onScreen = {
    id,
    title: sessionTitle(details),
    date: fullDate(details.date),
    tabs: tabsOf(session),
    current: link(tab),
    manual: `/manual/${page}.html`,
  };
  const { show } = useContext(SessionOnScreenContext);
  // eslint-disable-next-line hooks/exhaustive-deps -- It is compared by its contents.
  useLayoutEffect(() => show(onScreen), [show, JSON.stringify(onScreen)]);
  useLayoutEffect(() => () => show(undefined), [show]);
  return (
    <div class={isInner ? "session-header inner" : "session-header"}>
      <div class="spread">
        <div>
          <h1>{onScreen.title}</h1>
          <p class="quiet">
            {(closed || !tonight) && (
              <span class="badge">
                {closed
                  ? tContext("status of a session", "Finished")
                  : tContext("status of a session", "Reopened")}
              </span>
            )}{" "}
            {details.practice && (
              <span class="badge warn">{tContext("status of a session", "Practice")}</span>
            )}{" "}
            <span class="session-date">{onScreen.date} · </span>
            <span class="whole">{size}</span>
            {kind.headingName && ` · ${kind.headingName}`}
            {rules.method !== kind.unstatedMethod && ` · ${session.scoring_method}`}
            {!details.in_competitions && ` · ${t("Not in competitions")}`}
          </p>
        </div>
        <a href={link("details")}>{t("Details")}</a>
      </div>
      <Tabs
        label={t("Session")}
        tabs={onScreen.tabs.map(({ to, label }) => [to, label])}
        current={onScreen.current}
      />
    </div>
  );
}
