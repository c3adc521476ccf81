/** Edits the board number, cards and auction of the deal in a link. */
import { useState } from "preact/hooks";
import { completeDeal, NO_CARDS } from "../shared/deals/cards";
import { Auction, Diagram } from "../shared/deals/Diagram";
import { CallKeys, DealKeys } from "../shared/deals/Keys";
import { dealWords } from "../shared/deals/words";
import { words } from "../shared/words";
import { callsOf, BOARD_CYCLE, dealerOf, type LinkedDeal, callViews, vulnerableOn } from "./link";

const EMPTY: LinkedDeal = { board: 1, hands: NO_CARDS, calls: [] };

export const dealerAndVulnerability = (board: number) =>
  `${words.dealer(words.seat[dealerOf(board)])} · ${words.vulnerable[vulnerableOn(board)]}`;

export function Editor({
  from = EMPTY,
  done,
}: {
  from?: LinkedDeal;
  done: (linked: LinkedDeal) => void;
}) {
  const [draft, setDraft] = useState(from);
  const { board, hands, calls } = draft;
  const whole = completeDeal(hands);
  const last = calls[calls.length - 1];
  const boards = [
    ...new Set([
      ...BOARD_CYCLE,
      ...BOARD_CYCLE.map((each) => each + 16),
      33,
      34,
      35,
      36,
      from.board,
    ]),
  ];
  const setCalls = (to: LinkedDeal["calls"]) => setDraft({ ...draft, calls: to });
  return (
    <>
      <div class="field">
        <label for="board">Board</label>
        <select
          id="board"
          value={board}
          onChange={(event) => setDraft({ ...draft, board: Number(event.currentTarget.value) })}
        >
          {boards.map((each) => (
            <option key={each} value={each}>
              {each}: {dealerAndVulnerability(each)}
            </option>
          ))}
        </select>
      </div>
      <h2>The cards</h2>
      <section class="replay" aria-label="The cards">
        <DealKeys hands={hands} set={(to) => setDraft({ ...draft, hands: to })} />
        <Diagram hands={whole ?? hands} />
      </section>
      <h2>The auction, if you want one</h2>
      <section class="replay" aria-label="The auction">
        <div class="stack">
          <CallKeys
            calls={callsOf(draft)}
            add={(call) => setCalls([...calls, { call, marked: false }])}
          />
          <div class="buttons">
            <button disabled={!last} onClick={() => setCalls(calls.slice(0, -1))}>
              Undo
            </button>
            <button
              disabled={!last}
              onClick={() =>
                last && setCalls([...calls.slice(0, -1), { ...last, marked: !last.marked }])
              }
            >
              Footnote mark
            </button>
          </div>
        </div>
        <Auction calls={callViews(draft)} />
      </section>
      {!whole && <p class="notice">{dealWords.incomplete}</p>}
      <div class="buttons">
        <button
          class={whole ? "primary" : ""}
          disabled={!whole}
          onClick={() => whole && done({ ...draft, hands: whole })}
        >
          Show the deal
        </button>
      </div>
    </>
  );
}
