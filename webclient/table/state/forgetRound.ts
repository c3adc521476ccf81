/** Makes a tablet forget its round when the pairs have left without telling it. */
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { TableState } from "./tableState";
import { discardDrafts } from "./savedPlace";
import { isUpToDate } from "./sync";

const IDLE_TIMEOUT = 120_000; // milliseconds

let lastTouch = 0;
for (const touch of ["click", "touchstart", "keydown"]) {
  addEventListener(touch, () => (lastTouch = Date.now()));
}

/** Whether the device has been left alone for so long that its pairs may have moved. */
export const isIdle = ({ changedAt }: TableState) =>
  Date.now() - Math.max(lastTouch, changedAt) >= IDLE_TIMEOUT;

/** Clears the round's results from view, so that the next pairs cannot read them. */
export function useForgetRound(state: TableState): void {
  const { round, seated, isTablet } = state;
  const forget = () => {
    state.endRound();
    state.home();
  };
  // The server has seen the pairs at another table, or the next pair at this one.
  useLayoutEffect(() => {
    const pairsHaveLeft = seated.round_over && seated.round === round.round && isUpToDate();
    if (pairsHaveLeft && !state.hasShownMove) forget();
  });
  // The tablet may be left idle on its last traveller, or with an entry that only one side has
  // confirmed.
  useEffect(() => {
    const finished = round.moves && !state.toPlay(round).length && state.visibleResults.length > 0;
    if (!isTablet || !(finished || state.hasHalfConfirmed)) return;
    const timer = setInterval(() => {
      if (!isIdle(state)) return;
      if (finished) return forget();
      discardDrafts();
      state.home();
    }, 1000);
    return () => clearInterval(timer);
  });
}
