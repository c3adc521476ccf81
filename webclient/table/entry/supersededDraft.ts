/** Dealing with a draft whose board has come in from another phone, or from the director. */
import { useLayoutEffect } from "preact/hooks";
import type { Desk } from "../state/tableState";
import { isSameResult, outcomeOf } from "./draft";

/**
 * The draft is cleared, so that it cannot come back if the result is erased. If it was a different
 * result, the players are told; and if a side had confirmed it, it is sent as a second entry.
 */
export function useOvertakenDrafts(desk: Desk): void {
  useLayoutEffect(() => {
    const { screen } = desk;
    for (const round of desk.seated.rounds) {
      for (const due of round.boards.filter((each) => each.done)) {
        const draft = desk.draft(round, due.board);
        const isOpen = screen.name === "entry" && screen.board === due.board;
        if (!(draft.level || draft.passed) || (isOpen && screen.correcting)) continue;
        if (desk.status(round, due) !== "done") continue;
        const [own, entered] = [outcomeOf(draft), desk.after(due.board)?.entered];
        const differs = Boolean(own && !(entered && isSameResult(own, entered)));
        if (isOpen) {
          const place = { round: round.round, board: due.board };
          desk.go({ name: "traveller", ...place, differs: differs && !draft.confirmed });
        }
        if (differs) desk.sendHalfConfirmed(round, due);
        desk.keep(round, due, {});
      }
    }
  });
}
