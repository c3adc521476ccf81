/** Finds everything that matches what was typed in the search box, in groups. */
import {
  ArrowRight,
  BookOpen,
  CalendarDays,
  type LucideIcon,
  Settings,
  Spade,
  User,
} from "lucide-preact";
import { type Api, apiUrl, get } from "../../shared/api";
import { t } from "../../shared/language/translate";
import { words } from "../../shared/words";
import { dayAndDate } from "../core/wording/dayAndDate";
import { readsEnglish } from "../core/InEnglish";
import { sessionTitle } from "../core/wording/phrases";
import { href } from "../core/route";
import { flagNames, fullName } from "../members/flags";
import { sessionPage, titleOf } from "../sessions/list/listedSessions";
import { type Destination, needsBox, PAGES, SESSION_PAGES, SETTINGS } from "./destinations";
import { manualEntries } from "./manualIndex";
import { bestMatches, boardNumber } from "./wordMatch";

const MOST_IN_A_GROUP = 6;
const MANUAL = readsEnglish ? t("Manual") : `${t("Manual")} ${t("(in English)")}`;

export interface Match {
  label: string;
  /** A few words that tell it from others with the same label. */
  about?: string;
  to: string;
  /** It is a setting, whose label is to be brought into view once its page has opened. */
  isSetting?: boolean;
}

export interface MatchGroup {
  title: string;
  icon: LucideIcon;
  matches: Match[];
  /** The language of the matches, if it is not the page's. */
  lang?: string;
}

export interface SearchScope {
  /** The session whose boards and pages are meant. */
  session?: { id: string; about: string };
  isBox: boolean;
}

export interface Found {
  query: string;
  groups: MatchGroup[];
  /** The server did not answer, so no members, sessions or boards are among the matches. */
  isPartial: boolean;
}

/** Names a session in a few words. */
export const describeSession = (details: Api["Details"]) =>
  `${sessionTitle(details)}, ${dayAndDate(details.date)}`;

/** With no query, it finds the latest sessions. */
export async function findMatches(query: string, scope: SearchScope): Promise<Found> {
  const [club, boards, manual] = await Promise.all([
    get(apiUrl("/console/search", { q: query })).catch(() => undefined),
    boardMatches(query, scope).catch(() => []),
    query ? manualEntries() : [],
  ]);
  const isHere = (each: Destination) => scope.isBox || !needsBox(each);
  const pages = bestMatches(everyPage(scope).filter(isHere), query);
  const settings = bestMatches(SETTINGS.filter(isHere), query).map(({ label, path }) => ({
    label,
    to: href(path),
    isSetting: true,
  }));
  const sessionsTitle = query ? t("Sessions") : t("Latest sessions");
  const groups: MatchGroup[] = [
    { title: t("Boards"), icon: Spade, matches: boards },
    { title: t("Members"), icon: User, matches: club?.members.map(memberMatch) ?? [] },
    { title: t("Pages"), icon: ArrowRight, matches: pages },
    { title: sessionsTitle, icon: CalendarDays, matches: club?.sessions.map(sessionMatch) ?? [] },
    { title: t("Settings"), icon: Settings, matches: settings },
    { title: MANUAL, icon: BookOpen, matches: bestMatches(manual, query), lang: "en" },
  ];
  return {
    query,
    groups: groups
      .filter(({ matches }) => matches.length)
      .map((each) => ({ ...each, matches: each.matches.slice(0, MOST_IN_A_GROUP) })),
    isPartial: !club,
  };
}

function everyPage({ session }: SearchScope): (Destination & Match)[] {
  const ofClub = PAGES.map((each) => ({ ...each, to: href(each.path) }));
  if (!session) return ofClub;
  const ofSession = SESSION_PAGES.map((each) => ({
    ...each,
    about: session.about,
    to: href("sessions", session.id, each.path),
  }));
  return [...ofClub, ...ofSession];
}

async function boardMatches(query: string, { session }: SearchScope): Promise<Match[]> {
  const number = boardNumber(query);
  if (!number || !session) return [];
  const { boards } = await get(apiUrl("/console/sessions/{session}", { session: session.id }));
  if (!boards.some(({ board }) => board === number)) return [];
  const to = href("sessions", session.id, "boards", number);
  return [{ label: words.board(number), about: session.about, to }];
}

const memberMatch = (member: Api["ListedMember"]): Match => ({
  label: fullName(member),
  about: [member.national_id, ...flagNames(member)].filter(Boolean).join(" · "),
  to: href("members", member.id),
});

const sessionMatch = (session: Api["ListedSession"]): Match => ({
  label: titleOf(session),
  about: dayAndDate(session.date),
  to: sessionPage(session),
});
