/** Turns rankings into the display's lists. */
import type { Api } from "../../shared/api";
import { decimalPlaces } from "../../shared/Rankings";
import { inUnit } from "../../shared/scores";
import { words } from "../../shared/words";
import type { List } from "../fitting/listRows";
import { rankedNames, rankedNotes } from "./entrantNames";

type Ranking = Api["RankingView"];

const WIDEST_SCORES: Record<Api["Unit"], string> = {
  matchpoints: "100.00",
  imps: "+000.00",
  points: "+00000",
  vps: "000.00",
  board_points: "000.00",
};

/** Returns a row's score without its unit, or an empty string if it has none yet. */
export function scoreOf(ranking: Ranking, row: Api["RankingRow"]): string {
  const figure = ranking.unit === "matchpoints" ? row.percent : row.score;
  return figure === null ? "" : inUnit(figure, ranking.unit, decimalPlaces(ranking));
}

function placeOf({ place, tied, competing }: Api["RankingRow"]): string {
  if (place) return words.place(place, tied);
  return competing ? "–" : words.nonCompeting;
}

/** While play goes on, the list keeps room for any place and score, and marks nobody as first. */
export function rankingList(ranking: Ranking, finished: boolean): List {
  const lastPlace = "0".repeat(String(ranking.rows.length).length);
  return {
    heading: ranking.title,
    valueHeading: words.unit[ranking.unit],
    widest: finished ? undefined : { place: `${lastPlace}nd=`, value: WIDEST_SCORES[ranking.unit] },
    rows: ranking.rows.map((row) => ({
      place: placeOf(row),
      number: row.number,
      names: rankedNames(ranking, row),
      value: scoreOf(ranking, row) || "–",
      notes: rankedNotes(ranking, row),
      highlighted: finished && row.place === 1,
    })),
  };
}
