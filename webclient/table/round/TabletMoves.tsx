/** Shows on a tablet where the pairs and boards go after a round or a sit-out. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Api } from "../../shared/api";
import { tRich } from "../../shared/language/rich";
import { t, tContext, tPlural } from "../../shared/language/translate";
import { withNames } from "../../shared/results/pairNames";
import { EarlierBoards } from "./Boards";
import type { TableState } from "../state/tableState";
import { Page } from "../Page";
import { DirectorNotices } from "./DirectorRequests";
import { Results, ScorecardLinks } from "../results/Results";
import { useExplanation } from "../results/useExplanation";
import { listed } from "../../shared/words";
import { words } from "../words";

type Moves = NonNullable<Api["RoundView"]["moves"]>;

export function TabletMoves({ state }: { state: TableState }) {
  const [explanation, ask] = useExplanation();
  const { round } = state;
  const { boards, moves } = round;
  useLayoutEffect(() => {
    if (moves && boards.length) state.endRound();
  });
  const following = state.rounds.find((each) => each.round > round.round);
  // In a knock-out, a table with no match has nothing to do until one is sent to it.
  const isKnockOut = Object.keys(state.seated.knock_out_by_pair ?? {}).length > 0;
  const isWaiting = isKnockOut && !boards.length;
  useLayoutEffect(() => {
    if (isWaiting && following && !following.boards.length) state.startRound(following);
  });
  const missing = state.toPlay(round);
  const barred = boards.filter((each) => each.barred).map((each) => each.board);
  const back = missing.length > 0 && <button onClick={state.home}>{words.back}</button>;
  const alone = state.pair(round.ns ?? round.ew);
  const sitOut = alone
    ? // Translators: {pair} is "Pair 7".
      t("{pair} sits out this round", { pair: words.pair(alone) })
    : t("Nobody plays here this round");
  if (!moves || !following) {
    const note = round.awarded ? words.awarded : boards.length ? undefined : sitOut;
    return <Results view={state.view} state={state} note={note} />;
  }
  if (explanation) return <>{explanation}</>;

  const next = (
    <button class="primary" onClick={() => state.startRound(following)}>
      {t("Start round {round}", { round: following.name })}
    </button>
  );
  const played = boards.length > 0;
  const idleTitle = !round.round ? t("Your first move") : isWaiting ? t("Your next match") : sitOut;
  return (
    <Page
      state={state}
      tapGuard
      title={played ? t("End of round {round}", { round: round.name }) : idleTitle}
      foot={[back, next]}
    >
      <MissingResultsNotice state={state} />
      <DirectorNotices state={state} />
      {!round.awarded && barred.length > 0 && <p class="notice">{words.doNotPlay(barred)}</p>}
      {round.awarded && <p class="notice">{words.awarded}</p>}
      {!played && !isWaiting && round.round > 0 && <p>{t("At the end of the round:")}</p>}
      {moves.pairs.map((move) => (
        <PairMove key={move.pair} state={state} move={move} />
      ))}
      {round.new_partners?.map(({ who, where, partner }) => (
        <p class="card move">
          {who}
          <b>{where}</b>
          {partner}
        </p>
      ))}
      <BoardMoves state={state} />
      <ScorecardLinks state={state} ask={ask} />
      <EarlierBoards state={state} through={missing.length ? undefined : round.round} />
    </Page>
  );
}

export function MissingResultsNotice({ state }: { state: TableState }) {
  const { round } = state;
  const missing = state.toPlay(round).filter((due) => !state.isReferred(round, due));
  const numbers = listed(missing.map((each) => each.board));
  return missing.length ? (
    <p class="notice">
      {tPlural(
        "No result yet for board {numbers}. That can wait.",
        "No result yet for boards {numbers}. That can wait.",
        missing.length,
        { numbers },
      )}{" "}
      <button class="link" onClick={() => state.go({ name: "no time" })}>
        {words.noTime}
      </button>
    </p>
  ) : null;
}

function BoardMoves({ state }: { state: TableState }) {
  const { moves, table } = state.round;
  if (!moves) return null;
  return (
    <>
      {moves.boards.length > 0 && (
        <p class="card move">
          {words.boards(moves.boards)}
          <b>{whereBoardsGo(moves, table)}</b>
        </p>
      )}
      {moves.to_fetch.length > 0 && (
        <p class="card move">
          {words.boards(moves.to_fetch)}
          <b>
            {moves.fetch_from
              ? t("Fetch these from table {table}", { table: moves.fetch_from })
              : t("Fetch these from the relay")}
          </b>
        </p>
      )}
    </>
  );
}

function whereBoardsGo({ boards_to, relay_feeds }: Moves, table: number): string {
  if (boards_to.includes(table)) return tContext("said of boards", "Stay here");
  if (boards_to.length)
    // Translators: This says where the boards go.
    return tPlural("To table {numbers}", "To tables {numbers}", boards_to.length, {
      numbers: listed(boards_to),
    });
  return relay_feeds
    ? t("To the relay for table {table}", { table: relay_feeds })
    : t("To the relay (out of play)");
}

/** Keeps the end of a move, such as "sit East–West", on one line. */
export const unbroken = (text: ComponentChildren) => <span class="whole">{text}</span>;

const seatOrSide = ({ seat, side }: Pick<Api["PairMove"], "seat" | "side">) =>
  seat ? words.seat[seat] : words.side[side];

function wherePairGoes(state: TableState, move: Api["PairMove"]) {
  const { table } = move;
  const seat = unbroken(seatOrSide(move));
  // Translators: {seat} is "North" or "East–West", here and in the three that follow.
  if (table !== state.seated.table) return tRich("Go to table {table}, {seat}", { table, seat });
  if (move.joins) return tRich("Come here, {seat}", { seat });
  const sameSide = (state.sides()[0] === move.pair) === (move.side === "NS");
  if (sameSide || move.seat) return tRich("Stay here, {seat}", { seat });
  return tRich("Stay here, but sit {seat}", { seat });
}

function PairMove({ state, move }: { state: TableState; move: Api["PairMove"] }) {
  const pair = state.pair(move.pair) as Api["PairView"];
  const { sits_out, returns, skips, switched, swivels } = move;
  const { length } = state.view.tables;
  const up = (move.table - state.seated.table + length) % length;
  const warning = sits_out
    ? returns &&
      t("In round {round}, go to table {table}, {seat}.", { ...returns, seat: seatOrSide(returns) })
    : [
        // Translators: The pair misses out one table as it moves.
        skips && t("Skip a table."),
        // Translators: At a swivel table, the pair that arrives and the one that stays swap directions.
        swivels && t("This is the swivel table."),
        switched && words.willSwitch,
      ]
        .filter(Boolean)
        .join(" ");
  return (
    <p class="card move">
      {withNames(words.pair(pair), pair)}
      {sits_out ? (
        <b>
          {(!returns && state.seated.knock_out_by_pair?.[move.pair]) || t("Sit out the next round")}
        </b>
      ) : (
        <b>{wherePairGoes(state, move)}</b>
      )}
      {up > 0 &&
        !sits_out &&
        state.view.session?.of_teams &&
        // Translators: How many tables to move, towards higher numbers or towards lower ones.
        t("Up {up}, or down {down}.", { up, down: length - up })}
      {warning && <mark>{warning}</mark>}
    </p>
  );
}
