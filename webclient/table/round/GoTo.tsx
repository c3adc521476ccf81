/** Telling the owner of a phone where to sit next. */
import type { Api } from "../../shared/api";
import { pairNames } from "../../shared/Ranking";
import { words } from "../../shared/words";
import { EarlierBoards, RoundsResults } from "./Boards";
import type { Desk } from "../state/tableState";
import { StillMissing } from "./Moves";
import { Page } from "../Page";
import { Declined } from "./DirectorRequests";
import { Results, Scorecards } from "../results/Results";
import { useWorking } from "../results/Explanations";

type Round = Api["RoundView"];

const isPlayed = (round: Round) => round.boards.length > 0 && !round.awarded;

function seatIn(desk: Desk, round: Round): string {
  return round.seat ? words.seat[round.seat] : words.side[desk.ownSide(round)];
}

export function GoTo({ desk }: { desk: Desk }) {
  const [working, ask] = useWorking();
  const { round: now, seated, screen } = desk;
  const hasBoards = (round: Round) => desk.toPlay(round).length > 0;
  const askedToMove = screen.name === "moves" && screen.round === now.round;
  const isLeaving = desk.hasArrived || !hasBoards(now) || askedToMove;
  const next = isLeaving ? seated.rounds.slice(now.round).find(hasBoards) : now;
  const sitsOut = seated.rounds
    .slice(now.round - 1, next ? next.round - 1 : undefined)
    .filter((each) => !isPlayed(each));
  const rest = sitsOut.length > 0 && words.sitOutRounds(sitsOut.map((each) => each.round));
  if (!next) return <Results view={desk.view} desk={desk} note={rest ? `${rest}.` : undefined} />;
  if (working) return <>{working}</>;

  const before = seated.rounds[next.round - 2];
  const stays = before?.table === next.table && isPlayed(before);
  const move = (
    <>
      {(stays ? words.stayAt : words.goesTo)(next.table)}{" "}
      <span class="whole">{words.sit(seatIn(desk, next))}</span>
    </>
  );
  const opponents = desk.pair(next.own === next.ns ? next.ew : next.ns);
  const partner = next.seat && desk.pair(next.own)?.names["NE".includes(next.seat) ? 1 : 0];
  const unfinished = next !== now && hasBoards(now);
  const there = (
    <button class="primary" onClick={() => desk.startRound(next)}>
      {words.amAt(next.table)}
    </button>
  );
  const back = unfinished && <button onClick={desk.home}>{words.back}</button>;
  return (
    <Page
      desk={desk}
      round={sitsOut[0] ?? next}
      patient
      title={rest || <big>{move}</big>}
      foot={[back, there]}
    >
      {rest && (
        <p class="card move">
          {words.inRound(next.round)}
          <b>{move}</b>
        </p>
      )}
      {next.switched && <p class="notice">{words.willSwitch}</p>}
      {sitsOut.some((each) => each.awarded) && <p class="notice">{words.awarded}</p>}
      <p class="card move">
        {partner && <span class="own-line">{words.partnerIs(partner)}</span>}
        {opponents && words.againstPair(words.pair(opponents))}
        {opponents?.names.some(Boolean) && `: ${pairNames(opponents)}`}
        <b>{words.boards(next.boards.map((each) => each.board))}</b>
      </p>
      {unfinished && <StillMissing desk={desk} />}
      <Declined desk={desk} />
      {next !== now && isPlayed(now) && <PassBoards round={now} stays={stays} />}
      <Scorecards desk={desk} ask={ask} />
      <RoundsResults desk={desk} />
      <EarlierBoards desk={desk} through={next === now || unfinished ? undefined : now.round} />
      <button class="link" onClick={() => desk.go({ name: "rounds" })}>
        {words.otherRound(next.round)}
      </button>
    </Page>
  );
}

/** What to do with the boards just played. Those who stay at a table fetch its next ones. */
function PassBoards({ round: { moves, table }, stays }: { round: Round; stays: boolean }) {
  if (!moves) return null;
  const { boards, boards_to, relay_feeds, to_fetch, fetch_from } = moves;
  return (
    <p>
      {boards.length > 0 && words.passBoards(boards, boards_to, table, relay_feeds)}{" "}
      {stays && to_fetch.length > 0 && words.fetchBoards(to_fetch, fetch_from)}
    </p>
  );
}

/** The owner's guide card. It puts right a phone that has missed a round, or has run ahead. */
export function ChooseRound({ desk }: { desk: Desk }) {
  const back = <button onClick={desk.home}>{words.back}</button>;
  return (
    <Page desk={desk} title={words.allMoves} foot={back}>
      <p>{words.tapRound}</p>
      {desk.seated.rounds.map((round) => (
        <button
          key={round.round}
          class="option"
          disabled={!isPlayed(round)}
          onClick={() => desk.startRound(round)}
        >
          <b>{words.round(round.round)}</b>
          {isPlayed(round)
            ? `${words.table(round.table)}, ${seatIn(desk, round)}`
            : words.sittingOut}
        </button>
      ))}
    </Page>
  );
}
