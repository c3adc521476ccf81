/** On a tablet: the end of a round, a sit-out, and where everybody goes next. */
import { useLayoutEffect } from "preact/hooks";
import type { Api } from "../../shared/api";
import { pairNames } from "../../shared/Ranking";
import { words } from "../../shared/words";
import { EarlierBoards } from "./Boards";
import type { Desk } from "../state/tableState";
import { Page } from "../Page";
import { Declined } from "./DirectorRequests";
import { Results, Scorecards } from "../results/Results";
import { useWorking } from "../results/Explanations";

export function Moves({ desk }: { desk: Desk }) {
  const [working, ask] = useWorking();
  const { round } = desk;
  const { boards, moves } = round;
  useLayoutEffect(() => {
    if (moves && boards.length) desk.endRound();
  });
  const following = desk.seated.rounds[round.round];
  const missing = desk.toPlay(round);
  const barred = boards.filter((each) => each.barred).map((each) => each.board);
  const back = missing.length > 0 && <button onClick={desk.home}>{words.back}</button>;
  const alone = desk.pair(round.ns ?? round.ew);
  const sitOut = alone ? words.sitsOut(words.pair(alone)) : words.nobodyHere;
  if (!moves || !following) {
    const note = round.awarded ? words.awarded : boards.length ? undefined : sitOut;
    return <Results view={desk.view} desk={desk} note={note} />;
  }
  if (working) return <>{working}</>;

  const next = (
    <button class="primary" onClick={() => desk.startRound(following)}>
      {words.startRound(round.round + 1)}
    </button>
  );
  const played = boards.length > 0;
  return (
    <Page
      desk={desk}
      patient
      title={played ? words.endOfRound(round.round) : round.round ? sitOut : words.firstMove}
      foot={[back, next]}
    >
      <StillMissing desk={desk} />
      <Declined desk={desk} />
      {!round.awarded && barred.length > 0 && <p class="notice">{words.doNotPlay(barred)}</p>}
      {round.awarded && <p class="notice">{words.awarded}</p>}
      {!played && round.round > 0 && <p>{words.afterwards}</p>}
      {moves.pairs.map((move) => (
        <PairMove key={move.pair} desk={desk} move={move} />
      ))}
      <BoardMoves desk={desk} />
      <Scorecards desk={desk} ask={ask} />
      <EarlierBoards desk={desk} through={missing.length ? undefined : round.round} />
    </Page>
  );
}

export function StillMissing({ desk }: { desk: Desk }) {
  const { round } = desk;
  const missing = desk.toPlay(round).filter((due) => !desk.isReferred(round, due));
  return missing.length ? (
    <p class="notice">
      {words.stillMissing(missing.map((each) => each.board))}{" "}
      <button class="link" onClick={() => desk.go({ name: "no time" })}>
        {words.request["no time"]}
      </button>
    </p>
  ) : null;
}

function BoardMoves({ desk }: { desk: Desk }) {
  const { moves, table } = desk.round;
  if (!moves) return null;
  return (
    <>
      {moves.boards.length > 0 && (
        <p class="card move">
          {words.boards(moves.boards)}
          <b>{words.boardsGo(moves.boards_to, table, moves.relay_feeds)}</b>
        </p>
      )}
      {moves.to_fetch.length > 0 && (
        <p class="card move">
          {words.boards(moves.to_fetch)}
          <b>{words.fetch(moves.fetch_from)}</b>
        </p>
      )}
    </>
  );
}

function PairMove({ desk, move }: { desk: Desk; move: Api["PairMove"] }) {
  const pair = desk.pair(move.pair) as Api["PairView"];
  const sameSide = (desk.sides()[0] === move.pair) === (move.side === "NS");
  const { sits_out, returns, skips, switched, swivels, seat, joins } = move;
  const stay = joins ? words.joins : sameSide || seat ? words.stays : words.changesSide;
  const where = (at: Pick<Api["PairMove"], "seat" | "side">) =>
    at.seat ? words.seat[at.seat] : words.side[at.side];
  const { length } = desk.view.tables;
  const up = (move.table - desk.seated.table + length) % length;
  const warning = sits_out
    ? returns && words.returns(returns.round, returns.table, where(returns))
    : [skips && words.willSkip, swivels && words.willSwivel, switched && words.willSwitch]
        .filter(Boolean)
        .join(" ");
  return (
    <p class="card move">
      {words.pair(pair)}
      {pair.names.some(Boolean) && `: ${pairNames(pair)}`}
      {sits_out ? (
        <b>{words.sitOut}</b>
      ) : (
        <b>
          {move.table === desk.seated.table ? stay : words.goesTo(move.table)}{" "}
          <span class="whole">{where(move)}</span>
        </b>
      )}
      {up > 0 && !sits_out && pair.noun === "Team" && words.bothWays(up, length - up)}
      {warning && <mark>{warning}</mark>}
    </p>
  );
}
