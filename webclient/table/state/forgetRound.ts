/** Making a tablet forget its round when the pairs have walked away without telling it. */
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Desk } from "./tableState";
import { giveUpDrafts } from "./savedPlace";
import { isUpToDate } from "./sync";

const LEFT_ALONE = 120_000; // milliseconds

let lastTouch = 0;
for (const touch of ["click", "touchstart", "keydown"]) {
  addEventListener(touch, () => (lastTouch = Date.now()));
}

export function useForgetting(desk: Desk): void {
  const { round, seated, isTablet } = desk;
  const forget = () => {
    desk.endRound();
    desk.home();
  };
  // The server has seen the pairs at another table, or the next pair at this one.
  useLayoutEffect(() => {
    const pairsHaveLeft = seated.round_over && seated.round === round.round && isUpToDate();
    if (pairsHaveLeft && !desk.hasShownMove) forget();
  });
  // It has been left on its last traveller, or with an entry that only one side has confirmed.
  useEffect(() => {
    const finished = round.moves && !desk.toPlay(round).length && desk.earned.length > 0;
    if (!isTablet || !(finished || desk.hasHalfConfirmed)) return;
    const timer = setInterval(() => {
      if (Date.now() - Math.max(lastTouch, desk.changedAt) < LEFT_ALONE) return;
      if (finished) return forget();
      giveUpDrafts();
      desk.home();
    }, 1000);
    return () => clearInterval(timer);
  });
}
