/** Clears a draft when its board's result arrives from another phone or from the director. */
import { useLayoutEffect } from "preact/hooks";
import type { TableState } from "../state/tableState";
import { isSameResult, outcomeOf } from "./draft";

/**
 * Clears each such draft, so that it cannot come back if the result is erased. If it was a
 * different result, the players are told; and if a side had confirmed it, it is sent as a second
 * entry.
 */
export function useSupersededDrafts(state: TableState): void {
  useLayoutEffect(() => {
    const { screen } = state;
    for (const round of state.seated.rounds) {
      for (const due of round.boards.filter((each) => each.done)) {
        const draft = state.draft(round, due.board);
        const isOpen = screen.name === "entry" && screen.board === due.board;
        if (!(draft.level || draft.passed) || (isOpen && screen.correcting)) continue;
        if (state.status(round, due) !== "done") continue;
        const [own, entered] = [outcomeOf(draft), state.resultOf(due.board)?.entered];
        const differs = Boolean(own && !(entered && isSameResult(own, entered)));
        if (isOpen) {
          const place = { round: round.round, board: due.board };
          state.go({ name: "traveller", ...place, differs: differs && !draft.confirmed });
        }
        if (differs) state.sendHalfConfirmed(round, due);
        state.saveDraft(round, due, {});
      }
    }
  });
}
