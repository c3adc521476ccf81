/** Turns rankings into the display's lists. */
import type { Api } from "../../shared/api";
import { localFigure } from "../../shared/language/translate";
import { decimalPlaces } from "../../shared/results/Rankings";
import { inUnit } from "../../shared/results/scores";
import { words } from "../../shared/words";
import type { List } from "../fitting/listRows";
import { textWidth } from "../fitting/measure";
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

/** Returns the widest of the language's ways of writing a tied place, such as "00nd=". */
function widestPlace({ rows }: Ranking): string {
  const figures = "0".repeat(String(rows.length).length);
  const places = rows.map((_, at) => words.place(at + 1, true).replace(/\d+/, figures));
  return places.reduce((a, b) => (textWidth(b, true) > textWidth(a, true) ? b : a), "");
}

/** While play goes on, the list keeps room for any place and score, and marks nobody as first. */
export function rankingList(ranking: Ranking, finished: boolean): List {
  const widest = { place: widestPlace(ranking), value: localFigure(WIDEST_SCORES[ranking.unit]) };
  return {
    heading: ranking.title,
    valueHeading: words.unit[ranking.unit],
    widest: finished ? undefined : widest,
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
