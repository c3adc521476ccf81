/** Describes the session on the screen, and answers the questions that its tabs ask about it. */
import type { Api } from "../../shared/api";
import { labelled } from "../../shared/language/labels";
import { t } from "../../shared/language/translate";
import { pairNames } from "../../shared/results/pairNames";
import { words } from "../../shared/words";
import { capitalised } from "../core/wording/phrases";
import { joinedAtDash } from "../core/wording/punctuation";
import type { SessionApi } from "../core/requests/sessionApi";
import type { EventKind } from "../eventKinds/eventKind";

export interface CurrentSession extends Readonly<Api["SessionView"]> {
  kind: EventKind;
  /** Calls the session's own routes. */
  api: SessionApi;
  /** Builds the address of one of the session's screens. */
  link: (...parts: (string | number)[]) => string;
}

export interface SessionProps {
  session: CurrentSession;
}

export type Entrant = Api["StartingPair"] | Api["GroupView"];

/** Finds a pair, a team, a player, or two partners in an individual. */
export const entrantById = (session: CurrentSession, id: string): Entrant | undefined =>
  session.pairs.find((each) => each.id === id) ?? session.groups.find((each) => each.id === id);

/** Finds an entrant as it sat in a round of the plan, with any substitute or new partner. */
export function entrantInRound(
  session: CurrentSession,
  id: string,
  round?: number | null,
): Entrant | undefined {
  const entrant = entrantById(session, id);
  if (!entrant || !round) return entrant;
  if ("members" in entrant) {
    const members = entrant.members.map((each) => entrantInRound(session, each, round));
    const names = members.reduce<Entrant["names"]>((all, e) => all.concat(e?.names ?? []), []);
    return { ...entrant, names };
  }
  const latest = entrant.later_names.filter((each) => each.round <= round).pop();
  return { ...entrant, names: latest?.names ?? entrant.names };
}

/** Returns the teams, players or pairs that are ranked, in order of number. */
export const contestants = (session: CurrentSession): Entrant[] =>
  [...session[session.kind.ranked]].sort((a, b) => Number(a.number) - Number(b.number));

/** Counts the results that have been entered, and all those that are due. */
export function resultCounts({ boards }: CurrentSession): { entered: number; due: number } {
  return boards.reduce(
    (sum, board) => ({ entered: sum.entered + board.entered, due: sum.due + board.due }),
    { entered: 0, due: 0 },
  );
}

/** Whether the session has results, and the director may take its files. */
export const hasFiles = (session: CurrentSession) =>
  resultCounts(session).entered > 0 && !session.files_refused;

type Section = Api["SectionView"];

export interface SectionProps extends SessionProps {
  section: Section;
}

export const hasSections = (session: CurrentSession) => session.sections.length > 1;

export const cellsOf = (session: CurrentSession, section: Section) =>
  session.cells.filter((cell) => section.table_numbers.includes(cell.table));

const isUnnumbered = (pair: Entrant): pair is Api["StartingPair"] & { number: "" } =>
  !pair.number && "table" in pair;

const placeOf = ({ table, side }: Api["StartingPair"]) => ({
  table,
  side: joinedAtDash(words.sideShort[side]),
});

/** Names an entrant inside a sentence: by its number, or by its table if it has none yet. */
export const pairName = ({ kind }: CurrentSession, pair: Entrant) =>
  // Translators: This goes inside a sentence. {side} is "N–S" or "E–W".
  isUnnumbered(pair)
    ? t("the pair at table {table} {side}", placeOf(pair))
    : kind.entrant.inSentence(pair.number);

/** Returns the section with this label, or else the first section. */
export const sectionOf = ({ sections }: CurrentSession, label?: string) =>
  (sections.find((each) => each.label === label) ?? sections[0]) as Section;

export const pairsInSection = (session: CurrentSession, section: Section) =>
  session.pairs.filter((each) => section.table_numbers.includes(each.table));

export const hasBegun = (session: CurrentSession, section: Section) =>
  cellsOf(session, section).some(({ due, missing }) => missing.length < due);

/** Names an entrant at the start of a line, as in "Pair 3". */
export function pairTitle(session: CurrentSession, id: string): string {
  const pair = entrantById(session, id);
  if (!pair) return "";
  return isUnnumbered(pair)
    ? t("Pair at table {table} {side}", placeOf(pair))
    : capitalised(pair.label);
}

/** Names an entrant after the side on which it sits. A team's own label would repeat the side. */
export const nameAfterSide = ({ kind }: CurrentSession, { number, label }: Entrant) =>
  // Translators: This follows the side on which the team's pair sits, as in "N–S team 3".
  kind.entrant.key === "team" ? t("team {number}", { number }) : label;

/**
 * Names an entrant with its players, as in "Pair 3: Ann Bevan & Bob Cole". They are those of that
 * round, or else those who began.
 */
export function pairInFull(session: CurrentSession, id: string, round?: number): string {
  const pair = entrantInRound(session, id, round);
  if (!pair) return "";
  const name = pairTitle(session, id);
  if ("members" in pair && pair.name) return `${name}, ${pair.name}`;
  return pair.names.some(Boolean) ? labelled(name, pairNames(pair)) : name;
}

export const hiddenBoards = (session: CurrentSession) =>
  session.boards.filter((each) => each.hidden);

/**
 * Returns what a round of the plan is called. A one-round triangle has rounds such as "3a" and "3b",
 * where the other tables have only "3".
 */
export function roundName(session: CurrentSession, round?: number | null, table?: number | null) {
  const cell = session.cells.find((e) => e.round === round && (!table || e.table === table));
  const name = cell?.name ?? String(round);
  return table ? name : name.replace("a", "");
}

/** Returns the room's number for a round of the plan, which both halves of a triangle share. */
export const announcedRound = (session: CurrentSession, round: number) =>
  parseInt(roundName(session, round));

/** Returns the last round before one that has no result yet, at one table or at any. */
export function roundInPlay(session: CurrentSession, table?: number): number {
  const cells = session.cells.filter((cell) => cell.due && (!table || cell.table === table));
  const next = cells.find(({ due, missing }) => missing.length === due);
  const begun = cells.filter((cell) => !next || cell.round < next.round);
  return (begun[begun.length - 1] ?? next)?.round ?? 1;
}
