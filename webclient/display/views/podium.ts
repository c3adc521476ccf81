/** Chooses who is presented at the end of a session. */
import type { Api } from "../../shared/api";

const LAST_PLACE_PRESENTED = 3;
const MOST_PRESENTED = 5;

/**
 * Returns the rows in the first three places. Those who tie are presented all together or not at
 * all, so a tie that is too large for the screen is left to the ranking, with the places below it.
 */
export function podium<T extends Pick<Api["RankingRow"], "place">>(rows: T[]): T[] {
  const downTo = (last: number) => rows.filter(({ place }) => place && place <= last);
  let last = LAST_PLACE_PRESENTED;
  while (downTo(last).length > MOST_PRESENTED) last--;
  return downTo(last);
}
