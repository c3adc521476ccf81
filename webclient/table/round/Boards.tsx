/** A round: who should be here, and which boards. */
import type { Api } from "../../shared/api";
import { pairNames } from "../../shared/Ranking";
import { words } from "../../shared/words";
import type { Desk } from "../state/tableState";
import { reopened } from "../entry/draft";
import { Newcomers, Unvouched } from "../joining/OtherPhones";
import { Page } from "../Page";
import { Declined } from "./DirectorRequests";

type Round = Api["RoundView"];

/** A draft that was left may be for another board, so it starts again from its contract. */
function open(desk: Desk, round: Round, due: Api["DueBoard"]): void {
  desk.keep(round, due, reopened(desk.draft(round, due.board)));
  desk.go({ name: "entry", round: round.round, board: due.board, step: "contract" });
}

export function Boards({ desk }: { desk: Desk }) {
  const { round, seated } = desk;
  const toMove = () => desk.go({ name: "moves", round: round.round });
  const finished = !desk.toPlay(round).length;
  const unnamed = desk.sides().some((id) => desk.pair(id)?.names.includes(null));
  const next = (
    <button class="primary" onClick={toMove}>
      {words.next}
    </button>
  );
  return (
    <Page
      desk={desk}
      title={<span class="unseen">{words.whichBoard}</span>}
      foot={finished && next}
    >
      {round.turned && <p class="notice">{words.turned}</p>}
      {round.switched && !round.turned && <p class="notice">{words.arrowSwitch}</p>}
      <Pairs desk={desk} round={round} />
      <Declined desk={desk} />
      {seated.trust === "waiting" && <p class="notice">{words.waitingToBeAccepted}</p>}
      {seated.replaced_in === round.round && !finished && (
        <p class="notice">
          {words.replaced}{" "}
          <button class="link" onClick={toMove}>
            {words.pairsHaveMoved}
          </button>
        </p>
      )}
      <div class="boards">
        {round.boards.map((due) => (
          <Board key={due.board} desk={desk} round={round} due={due} />
        ))}
      </div>
      <Newcomers desk={desk} />
      {unnamed && !desk.isTablet && seated.trust !== "waiting" && (
        <button class="option" onClick={() => desk.go({ name: "names" })}>
          <b>{words.addNames}</b>
        </button>
      )}
      <Unvouched desk={desk} />
      {round.shares_with.length > 0 && <p class="notice">{words.sharing(round.shares_with)}</p>}
      {round.round === seated.rounds_in_all && desk.view.news?.reminder && (
        <p class="notice">{desk.view.news.reminder}</p>
      )}
      <EarlierBoards desk={desk} />
      {!finished && (
        <button class="link" onClick={toMove}>
          {words.endRoundEarly}
        </button>
      )}
    </Page>
  );
}

function Pairs({ desk, round }: { desk: Desk; round: Round }) {
  return (
    <div class="card pairs">
      {(["NS", "EW"] as const).map((side, index) => {
        const pair = desk.pair(desk.sides(round)[index] ?? null);
        return (
          pair && (
            <p key={side}>
              <b>
                {words.sideShort[side]} {words.pair(pair)}
                {pair.id === round.own && <i> {words.you}</i>}
              </b>{" "}
              {pairNames(pair)}
            </p>
          )
        );
      })}
    </div>
  );
}

interface BoardProps {
  desk: Desk;
  round: Round;
  due: Api["DueBoard"];
}

export function Board({ desk, round, due }: BoardProps) {
  const { board } = due;
  const status = desk.status(round, due);
  if (status === "due") {
    const draft = desk.draft(round, board);
    const note = desk.isReferred(round, due) ? "referred" : desk.delay(round, due);
    return (
      <button
        class={note ? "option" : "option primary"}
        disabled={desk.seated.trust === "waiting"}
        onClick={() => open(desk, round, due)}
      >
        <b>
          {words.board(board)} {(draft.level || draft.passed) && <i>{words.started}</i>}
        </b>
        {note
          ? words.delayed[note]
          : `${words.dealer(words.seat[due.dealer])} · ${words.vulnerable[due.vulnerable]}`}
      </button>
    );
  }
  const viewable = Boolean(desk.after(board));
  const waits = desk.hasAsked(round, due) || desk.isReferred(round, due);
  const entered = waits ? words.withDirector : `✓ ${words.entered}`;
  return (
    <button
      class="option"
      disabled={!viewable}
      onClick={() => desk.go({ name: "traveller", round: round.round, board })}
    >
      <b>{words.board(board)}</b>
      {status === "unsent" ? words.notSent : due.barred ? words.barred : entered}
      {viewable && !waits && !desk.after(board)?.held && ` · ${words.seeTraveller}`}
    </button>
  );
}

/** Boards of rounds gone by that never got a result. They hold nothing up. */
export function EarlierBoards({ desk, through }: { desk: Desk; through?: number }) {
  const earlier = desk.seated.rounds.slice(0, through ?? Math.max(0, desk.round.round - 1));
  // A round that a player's phone had no part in was scored some other way, such as on paper.
  const tookPart = (round: Round) =>
    desk.isTablet || round.arrived || desk.outstanding(round).length < round.boards.length;
  const note = (round: Round, due: Api["DueBoard"]) => {
    if (desk.isReferred(round, due)) return "referred";
    return desk.delay(round, due) ?? (desk.seated.replaced_in === round.round ? "unsent" : "none");
  };
  return (
    <>
      {earlier.filter(tookPart).map((round) =>
        desk.outstanding(round).map((due) => (
          <button
            key={due.board}
            class="option"
            disabled={desk.isReferred(round, due) || desk.seated.trust === "waiting"}
            onClick={() => open(desk, round, due)}
          >
            <b>{words.missingEarlier(due.board, round.round)}</b>
            <span class="quiet">{words.delayed[note(round, due)]}</span>
          </button>
        )),
      )}
    </>
  );
}

/** The other boards of a finished round, whose results may have waited until now. */
export function RoundsResults({ desk, but }: { desk: Desk; but?: number }) {
  const { round } = desk;
  const isOpen = ({ board }: Api["DueBoard"]) => {
    const after = desk.after(board);
    return after?.traveller || after?.diagram || after?.enter_deal || after?.enter_auction;
  };
  const boards = desk.toPlay(round).length ? [] : round.boards.filter(isOpen);
  return (
    <>
      {boards.map(
        (due) => due.board !== but && <Board key={due.board} desk={desk} round={round} due={due} />,
      )}
    </>
  );
}
