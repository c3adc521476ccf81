/** Makes a tablet that is left alone forget what it has recorded, with or without Wi-Fi. */
import { useEffect } from "preact/hooks";
import { isIdle } from "../state/forgetRound";
import { connection } from "../state/sync";
import type { TableState } from "../state/tableState";
import { hideRecordings, holdsRecordings, recorderView } from "./localRecordings";

export function useIdleTablet(state: TableState): void {
  useEffect(() => {
    if (!state.isTablet) return;
    const timer = setInterval(() => isIdle(state) && forgetRecordings(state), 1000);
    return () => clearInterval(timer);
  });
}

/**
 * With no Wi-Fi, a long pause cannot be told from a move. So the cards go in either case, and the
 * server gives them back if the same pairs are still there.
 */
function forgetRecordings(state: TableState): void {
  const { round, screen } = state;
  const wasTold = recorderView()?.recordings.some((each) => each.record ?? each.extent);
  const holds = holdsRecordings();
  if (holds || (wasTold && !connection.online)) hideRecordings();
  // One that a side has confirmed is left for `useForgetRound` to send to the director.
  const offered = round.boards.filter(({ board }) => {
    const { recorded, confirmed } = state.draft(round, board);
    return recorded && !confirmed;
  });
  offered.forEach((due) => state.saveDraft(round, due, {}));
  const isOver = round.moves && !state.toPlay(round).length && !state.hasShownMove;
  const ends = isOver && (holds || wasTold);
  if (ends) state.endRound();
  const isEntering = screen.name === "entry" && offered.some((e) => e.board === screen.board);
  if (ends || isEntering || screen.name === "record") state.home();
}
