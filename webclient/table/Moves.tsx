/** The end of a round, a sit-out, and the end of the evening. */
import type { Api } from "../shared/api";
import { longDate, pairNames, Rankings } from "../shared/Ranking";
import { words } from "../shared/words";
import { EarlierBoards, Seen } from "./Boards";
import type { Desk } from "./desk";
import { Page } from "./Page";
import { useWorking } from "./Working";

export function Moves({ desk }: { desk: Desk }) {
  const [working, ask] = useWorking();
  const { round } = desk;
  const { boards, moves } = round;
  const missing = desk.toPlay(round).map((each) => each.board);
  const barred = boards.filter((each) => each.barred).map((each) => each.board);
  const back = missing.length > 0 && <button onClick={desk.home}>{words.back}</button>;
  const alone = desk.pair(round.ns ?? round.ew);
  const sitOut = alone ? words.sitsOut(words.pair(alone)) : words.nobodyHere;
  if (!moves) {
    const note = round.awarded ? words.awarded : boards.length ? undefined : sitOut;
    return <Results view={desk.view} desk={desk} note={note} />;
  }
  if (working) return <>{working}</>;

  const next = (
    <button class="primary" onClick={() => desk.startRound(round.round + 1)}>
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
      {missing.length > 0 && (
        <p class="notice">
          {words.stillMissing(missing)}{" "}
          <button class="link" onClick={() => desk.go({ name: "no time" })}>
            {words.request["no time"]}
          </button>
        </p>
      )}
      {!round.awarded && barred.length > 0 && <p class="notice">{words.doNotPlay(barred)}</p>}
      {round.awarded && <p class="notice">{words.awarded}</p>}
      {!played && round.round > 0 && <p>{words.afterwards}</p>}
      {moves.pairs.map((move) => (
        <PairMove key={move.pair} desk={desk} move={move} />
      ))}
      {moves.boards.length > 0 && (
        <p class="card move">
          {words.boards(moves.boards)}
          <b>{words.boardsGo(moves.boards_to, desk.seated.table, moves.relay_feeds)}</b>
        </p>
      )}
      {moves.to_fetch.length > 0 && (
        <p class="card move">
          {words.boards(moves.to_fetch)}
          <b>{words.fetch(moves.fetch_from)}</b>
        </p>
      )}
      <Cards desk={desk} ask={ask} />
      <Seen desk={desk} />
      <EarlierBoards desk={desk} through={missing.length ? undefined : round.round} />
    </Page>
  );
}

/** The matches that those here may now look at. */
function Cards({ desk, ask }: { desk: Desk; ask: (asked: { pair: string }) => void }) {
  const cards = desk.round.round === desk.seated.round ? desk.seated.cards : [];
  return (
    <>
      {cards.map((each) => (
        <button key={each.id} class="option" onClick={() => ask({ pair: each.id })}>
          <b>{words.scorecard(words.pair(each))}</b>
        </button>
      ))}
    </>
  );
}

function PairMove({ desk, move }: { desk: Desk; move: Api["PairMove"] }) {
  const pair = desk.pair(move.pair) as Api["PairView"];
  const sameSide = (desk.sides[0] === move.pair) === (move.side === "NS");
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

interface ResultsProps {
  view: Api["TableView"];
  desk?: Desk;
  note?: string;
}

export function Results({ view, desk, note }: ResultsProps) {
  const [working, ask] = useWorking();
  if (working) return <>{working}</>;
  const { ranking, session, complete, scorecards } = view;
  const closed = session?.closed;
  const { provisional, practice } = view.news ?? {};
  const finished = provisional ? words.provisionalRanking : words.finalRanking;
  const drawing = desk && desk.round.round < desk.seated.rounds_in_all;
  const soFar = ranking ? words.rankingSoFar : words.thanks;
  const title = drawing ? words.noDraw : ranking && closed ? finished : soFar;
  const last = view.seated?.rounds[view.seated.rounds.length - 1];
  return (
    <Page desk={desk} title={title}>
      {note && <p class="notice">{note}</p>}
      {provisional && <p class="notice">{provisional}</p>}
      {practice && <p class="notice">{words.practice}</p>}
      {drawing && <p>{words.willChange}</p>}
      {desk && !scorecards && <Cards desk={desk} ask={ask} />}
      {desk && <Seen desk={desk} />}
      {desk && <EarlierBoards desk={desk} through={desk.round.round} />}
      <p class="quiet">
        {closed
          ? `${session.title}, ${longDate(session.date)}`
          : drawing
            ? ""
            : !ranking
              ? words.rankingLater
              : complete
                ? words.directorToFinish
                : words.othersPlaying}
      </p>
      {scorecards && <p>{words.tapForScorecard}</p>}
      {ranking && (
        <Rankings
          rankings={[...ranking, ...view.other_rankings]}
          marked={last && [last.ns, last.ew, view.seated?.team ?? null]}
          onChoose={scorecards ? (pair) => ask({ pair }) : undefined}
        />
      )}
    </Page>
  );
}
