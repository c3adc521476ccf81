/** Asks the server to analyse a position. A page that must work without one never imports this. */
import { asProblem, postSlowly, Problem } from "../api";
import type { Analyse } from "./analysis/cardPlay";
import { asPbn } from "./cards";
import { againWords } from "./analysis/words";

const BUSY = 429;
const PAUSES_WHEN_BUSY = [500, 1500];
/** The server gives up on a position before this, so any longer wait is the network's. */
const TIMEOUT = 25_000;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export const analyseOnServer: Analyse = async ({ hands, strain, declarer, played, bestLine }) => {
  const body = { deal: asPbn(hands), strain, declarer, played, best_line: !!bestLine };
  for (let tries = 0; ; tries++) {
    try {
      const tooLate = pause(TIMEOUT).then(() => Promise.reject(new Problem("")));
      return await Promise.race([postSlowly("/analysis", body), tooLate]);
    } catch (error) {
      const problem = asProblem(error);
      const wait = problem.status === BUSY && PAUSES_WHEN_BUSY[tries];
      if (!wait) throw problem.status ? problem : new Problem(againWords.unreachable);
      await pause(wait);
    }
  }
};
