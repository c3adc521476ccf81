/** The session on the screen, with what each of its tabs needs to know of it. */
import type { Api } from "../../shared/api";
import { pairNames } from "../../shared/Ranking";
import { words } from "../../shared/words";

export interface Shown extends Readonly<Api["SessionView"]> {
  /** Its routes on the server start with this. */
  path: string;
  /** The address of one of its screens. */
  link: (...parts: (string | number)[]) => string;
}

export interface Props {
  session: Shown;
}

export type Entrant = Api["StartingPair"] | Api["Group"];

/** Or a team, a player, or two partners in an individual. */
export const pairOf = (session: Shown, id: string): Entrant | undefined =>
  session.pairs.find((each) => each.id === id) ?? session.groups.find((each) => each.id === id);

export const ofTeams = ({ contest }: Api["Rules"]) => contest.endsWith("teams");
export const isSwiss = ({ contest }: Api["Rules"]) => contest.startsWith("swiss");
export const byMatches = (rules: Api["Rules"]) => ofTeams(rules) || isSwiss(rules);

/** For those who are ranked. */
export const nounOf = (rules: Api["Rules"]) =>
  ofTeams(rules) ? "team" : rules.contest === "individual" ? "player" : "pair";

export const contestants = (session: Shown): Entrant[] =>
  [...(ofTeams(session.rules) ? session.groups : session.pairs)].sort(
    (a, b) => Number(a.number) - Number(b.number),
  );

export function resultsIn({ boards }: Shown): { entered: number; due: number } {
  return boards.reduce(
    (sum, board) => ({ entered: sum.entered + board.entered, due: sum.due + board.due }),
    { entered: 0, due: 0 },
  );
}

type Section = Api["SectionView"];

export interface SectionProps extends Props {
  section: Section;
}

export const isDivided = (session: Shown) => session.sections.length > 1;

export const cellsOf = (session: Shown, section: Section) =>
  session.cells.filter((cell) => section.table_numbers.includes(cell.table));

export const pairName = (pair: Entrant) =>
  pair.number || !("table" in pair)
    ? pair.label
    : `the pair at table ${pair.table} ${words.sideShort[pair.side]}`;

export const sectionOf = ({ sections }: Shown, label?: string) =>
  (sections.find((each) => each.label === label) ?? sections[0]) as Section;

export const pairsIn = (session: Shown, section: Section) =>
  session.pairs.filter((each) => section.table_numbers.includes(each.table));

export const hasBegun = (session: Shown, section: Section) =>
  cellsOf(session, section).some(({ due, missing }) => missing.length < due);

/** "Pair 3: Ann Bevan & Bob Cole". */
export function pairInFull(session: Shown, id: string): string {
  const pair = pairOf(session, id);
  if (!pair) return "";
  const name = pairName(pair)
    .replace(/^the /, "")
    .replace(/^./, (first) => first.toUpperCase());
  if ("members" in pair && pair.name) return `${name}, ${pair.name}`;
  return pair.names.some(Boolean) ? `${name}: ${pairNames(pair)}` : name;
}

export const hiddenBoards = (session: Shown) => session.boards.filter((each) => each.hidden);

/** The last round before one that has no result yet, at one table or at any. */
export function roundInPlay(session: Shown, table?: number): number {
  const cells = session.cells.filter((cell) => cell.due && (!table || cell.table === table));
  const next = cells.find(({ due, missing }) => missing.length === due);
  const begun = cells.filter((cell) => !next || cell.round < next.round);
  return (begun[begun.length - 1] ?? next)?.round ?? 1;
}
