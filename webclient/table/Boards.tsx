/** A round: who should be here, and which boards. */
import type { Api } from "../shared/api";
import { pairNames } from "../shared/Ranking";
import { words } from "../shared/words";
import type { Desk } from "./desk";
import { nextStep } from "./draft";
import { Page } from "./Page";

function open(desk: Desk, round: Api["RoundView"], board: number): void {
  const next = nextStep(desk.draft(round, board), desk.view.settings.lead);
  desk.go({ name: "entry", round: round.round, board, step: next === "east" ? "north" : next });
}

export function Boards({ desk }: { desk: Desk }) {
  const { round } = desk;
  return (
    <Page desk={desk} title={<span class="unseen">{words.whichBoard}</span>}>
      {round.turned && <p class="notice">{words.turned}</p>}
      {round.switched && !round.turned && <p class="notice">{words.arrowSwitch}</p>}
      <div class="card pairs">
        {(["NS", "EW"] as const).map((side, index) => {
          const pair = desk.pair(desk.sides[index] ?? null);
          return (
            pair && (
              <p key={side}>
                <b>
                  {words.sideShort[side]} {words.pair(pair)}
                </b>{" "}
                {pairNames(pair)}
              </p>
            )
          );
        })}
      </div>
      <div class="boards">
        {round.boards.map((due) => (
          <Board key={due.board} desk={desk} due={due} />
        ))}
      </div>
      {round.shares_with.length > 0 && <p class="notice">{words.sharing(round.shares_with)}</p>}
      {round.round === desk.seated.rounds_in_all && desk.view.news?.reminder && (
        <p class="notice">{desk.view.news.reminder}</p>
      )}
      <EarlierBoards desk={desk} />
      <button class="link" onClick={() => desk.go({ name: "moves", round: round.round })}>
        {words.endRoundEarly}
      </button>
    </Page>
  );
}

function Board({ desk, due }: { desk: Desk; due: Api["DueBoard"] }) {
  const { round } = desk;
  const { board } = due;
  const status = desk.status(round, due);
  if (status === "due") {
    const draft = desk.draft(round, board);
    const delay = desk.delay(round, due);
    return (
      <button class={delay ? "option" : "option primary"} onClick={() => open(desk, round, board)}>
        <b>
          {words.board(board)} {(draft.level || draft.passed) && <i>{words.started}</i>}
        </b>
        {delay
          ? words.delayed[delay]
          : `${words.dealer(words.seat[due.dealer])} · ${words.vulnerable[due.vulnerable]}`}
      </button>
    );
  }
  const viewable = desk.opens(board);
  return (
    <button
      class="option"
      disabled={!viewable}
      onClick={() => desk.go({ name: "traveller", round: round.round, board })}
    >
      <b>{words.board(board)}</b>
      {status === "unsent" ? words.notSent : due.barred ? words.barred : `✓ ${words.entered}`}
      {viewable && ` · ${words.seeTraveller}`}
    </button>
  );
}

/** Boards of rounds gone by that never got a result. They hold nothing up. */
export function EarlierBoards({ desk, through }: { desk: Desk; through?: number }) {
  const earlier = desk.seated.rounds.slice(0, through ?? Math.max(0, desk.round.round - 1));
  return (
    <>
      {earlier.map((round) =>
        desk.outstanding(round).map((due) => (
          <button key={due.board} class="option" onClick={() => open(desk, round, due.board)}>
            <b>{words.missingEarlier(due.board, round.round)}</b>
            <span class="quiet">{words.delayed[desk.delay(round, due) ?? "none"]}</span>
          </button>
        )),
      )}
    </>
  );
}

/** Where travellers wait for the end of the round, this is the way to them. */
export function Seen({ desk }: { desk: Desk }) {
  const { round } = desk;
  const seen = (due: Api["DueBoard"]) => desk.opens(due.board);
  return round.holds ? (
    <>
      {round.boards.filter(seen).map((due) => (
        <Board key={due.board} desk={desk} due={due} />
      ))}
    </>
  ) : null;
}
