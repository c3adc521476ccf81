/** Tells the owner of a phone where to sit next. */
import type { Api } from "../../shared/api";
import { tRich } from "../../shared/language/rich";
import { t, tPlural } from "../../shared/language/translate";
import { withNames } from "../../shared/results/pairNames";
import { EarlierBoards, FinishedBoards } from "./Boards";
import type { TableState } from "../state/tableState";
import { MissingResultsNotice, unbroken } from "./TabletMoves";
import { Page } from "../Page";
import { DirectorNotices } from "./DirectorRequests";
import { Results, ScorecardLinks } from "../results/Results";
import { showMyResults } from "../results/explorerAddress";
import { useExplanation } from "../results/useExplanation";
import { listed, spans } from "../../shared/words";
import { words } from "../words";

type Round = Api["RoundView"];

export const isPlayed = (round: Round) => round.boards.length > 0 && !round.awarded;

export function seatIn(state: TableState, round: Round): string {
  return round.seat ? words.seat[round.seat] : words.side[state.ownSide(round)];
}

export function PlayerMove({ state }: { state: TableState }) {
  const [explanation, ask] = useExplanation();
  const { round: now, seated, screen } = state;
  const hasBoards = (round: Round) => state.toPlay(round).length > 0;
  const askedToMove = screen.name === "moves" && screen.round === now.round;
  const isLeaving = state.hasArrived || !hasBoards(now) || askedToMove;
  const next = isLeaving ? seated.rounds.slice(now.round).find(hasBoards) : now;
  const sitsOut = seated.rounds
    .slice(now.round - 1, next ? next.round - 1 : undefined)
    .filter((each) => each.name && !isPlayed(each));
  const [count, numbers] = [sitsOut.length, listed(sitsOut.map((each) => each.name))];
  const rest =
    count > 0 &&
    tPlural("You sit out round {numbers}", "You sit out rounds {numbers}", count, { numbers });
  if (!next) {
    const note = rest
      ? tPlural("You sit out round {numbers}.", "You sit out rounds {numbers}.", count, { numbers })
      : undefined;
    return <Results view={state.view} state={state} note={note} />;
  }
  if (explanation) return <>{explanation}</>;

  const before = seated.rounds[next.round - 2];
  const stays = before?.table === next.table && (isPlayed(before) || !before.name);
  const place = { table: next.table, seat: seatIn(state, next), whole: unbroken };
  const move = stays
    ? // Translators: {seat} is "North" or "East–West". What is in <whole> stays on one line.
      tRich("Stay at table {table}, <whole>sit {seat}</whole>", place)
    : // Translators: {seat} is "North" or "East–West". What is in <whole> stays on one line.
      tRich("Go to table {table}, <whole>sit {seat}</whole>", place);
  const opponents = state.pair(next.own === next.ns ? next.ew : next.ns, next);
  const partner = next.seat && state.pair(next.own, next)?.names["NE".includes(next.seat) ? 1 : 0];
  const unfinished = next !== now && hasBoards(now);
  const there = (
    <button class="primary" onClick={() => state.startRound(next)}>
      {t("I am at table {table}", { table: next.table })}
    </button>
  );
  const back = unfinished && <button onClick={state.home}>{words.back}</button>;
  return (
    <Page
      state={state}
      round={sitsOut[0] ?? next}
      tapGuard
      title={rest || <big>{move}</big>}
      foot={[back, there]}
    >
      {rest && (
        <p class="card move">
          {t("Then, for round {round}:", { round: next.name })}
          <b>{move}</b>
        </p>
      )}
      {next.switched && <p class="notice">{words.willSwitch}</p>}
      {sitsOut.some((each) => each.awarded) && <p class="notice">{words.awarded}</p>}
      <p class="card move">
        {partner && <span class="own-line">{t("Your partner is {name}.", { name: partner })}</span>}
        {/* Translators: {pair} is "Pair 7" or "Team 2". */}
        {opponents && withNames(t("Against {pair}", { pair: words.pair(opponents) }), opponents)}
        <b>{words.boards(next.boards.map((each) => each.board))}</b>
      </p>
      {unfinished && <MissingResultsNotice state={state} />}
      <DirectorNotices state={state} />
      {next !== now && isPlayed(now) && <PassBoards round={now} stays={stays} />}
      <ScorecardLinks state={state} ask={ask} />
      <FinishedBoards state={state} />
      <EarlierBoards state={state} through={next === now || unfinished ? undefined : now.round} />
      {state.visibleResults.length > 0 && (
        <button class="link" onClick={() => showMyResults(state)}>
          {words.myResults}
        </button>
      )}
      <button class="link" onClick={() => state.go({ name: "rounds" })}>
        {words.otherRound(next.name)}
      </button>
    </Page>
  );
}

/**
 * Says where the boards just played go. Players who stay at the table are also told to fetch its
 * next boards.
 */
function PassBoards({ round: { moves, table }, stays }: { round: Round; stays: boolean }) {
  if (!moves) return null;
  const { to_fetch, fetch_from } = moves;
  const [count, numbers] = [to_fetch.length, spans(to_fetch)];
  const fetching = fetch_from
    ? tPlural(
        "Fetch board {numbers} from table {table}.",
        "Fetch boards {numbers} from table {table}.",
        count,
        { numbers, table: fetch_from },
      )
    : // Translators: The relay is a side table, where boards wait for a round.
      tPlural(
        "Fetch board {numbers} from the relay.",
        "Fetch boards {numbers} from the relay.",
        count,
        { numbers },
      );
  return (
    <p>
      {moves.boards.length > 0 && whereToPassBoards(moves, table)}{" "}
      {stays && to_fetch.length > 0 && fetching}
    </p>
  );
}

function whereToPassBoards(moves: NonNullable<Round["moves"]>, table: number): string {
  const { boards_to, relay_feeds } = moves;
  const [count, numbers] = [moves.boards.length, spans(moves.boards)];
  const tables = listed(boards_to);
  if (boards_to.includes(table))
    return tPlural(
      "Leave board {numbers} on table {table}.",
      "Leave boards {numbers} on table {table}.",
      count,
      { numbers, table },
    );
  if (boards_to.length > 1)
    return tPlural(
      "Pass board {numbers} to tables {tables}.",
      "Pass boards {numbers} to tables {tables}.",
      count,
      { numbers, tables },
    );
  if (boards_to.length)
    return tPlural(
      "Pass board {numbers} to table {table}.",
      "Pass boards {numbers} to table {table}.",
      count,
      { numbers, table: tables },
    );
  return relay_feeds
    ? tPlural(
        "Put board {numbers} on the relay for table {table}.",
        "Put boards {numbers} on the relay for table {table}.",
        count,
        { numbers, table: relay_feeds },
      )
    : tPlural("Put board {numbers} aside.", "Put boards {numbers} aside.", count, { numbers });
}
