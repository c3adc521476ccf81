/** Makes the pages of a knock-out: as much of its chart as can be read, or else a list of matches. */
import type { JSX } from "preact";
import type { Api } from "../../shared/api";
import { BracketChart } from "../../shared/results/BracketChart";
import { t, tContext } from "../../shared/language/translate";
import { flattened } from "../arrays";
import { Fit } from "../fitting/Fit";
import { listPages } from "../fitting/listPages";
import type { List, Row } from "../fitting/listRows";
import { type Box, readableSize, textWidth } from "../fitting/measure";

type Round = Api["ChartRound"];

/** These are roughly the chart's sizes in views.css, in em. */
const MATCH_HEIGHT = 3.9;
const HEADING_HEIGHT = 2.2;
const WINNER_HEIGHT = 1.7;
const BESIDE_A_NAME = 4;
const NARROWEST_ROUND = 7;

/** Leaves off the rounds that are over, and then the last ones, until the rest can be read. */
export function chartPages(chart: Api["BracketChart"], box: Box): JSX.Element[] {
  const { rounds } = chart;
  const unfinished = rounds.findIndex(({ matches }) => matches.some(isUndecided));
  const current = unfinished < 0 ? rounds.length - 1 : unfinished;
  const choices = [
    ...rounds.slice(0, current).map((_, first) => rounds.slice(first)),
    ...rounds.slice(current).map((_, leftOff) => rounds.slice(current, rounds.length - leftOff)),
  ];
  const shown = choices.find(
    (each) =>
      (each.length > 1 || current === rounds.length - 1) &&
      estimatedSize(each, chart.winner, box) >= readableSize(),
  );
  if (!shown) return listPages(flattened(rounds.slice(current, current + 2).map(matchLists)), box);
  // The type stays steady as results arrive, until other rounds or other teams are shown.
  const teams = shown[0]?.matches.map(({ teams }) => teams.map((each) => each?.name));
  return [
    <Fit key={[shown.length, teams].join()} class="chart" steady>
      <BracketChart chart={{ ...chart, rounds: shown }} />
    </Fit>,
  ];
}

const isUndecided = ({ bye, teams }: Api["ChartMatch"]) => !bye && !teams.some((each) => each?.won);

function estimatedSize(rounds: Round[], winner: string, box: Box): number {
  const widthOf = ({ matches }: Round) => {
    const names = flattened(matches.map(({ teams }) => teams.map((each) => each?.name ?? "")));
    return Math.max(NARROWEST_ROUND, ...names.map((name) => textWidth(name) + BESIDE_A_NAME));
  };
  const width = rounds.reduce((total, each) => total + widthOf(each), 0);
  const matches = rounds[0]?.matches.length ?? 1;
  const height = MATCH_HEIGHT * matches + HEADING_HEIGHT + (winner ? WINNER_HEIGHT : 0);
  return Math.min(box.width / width, box.height / height);
}

/** Lists the matches of a round whose teams are both known, and then its byes. */
function matchLists({ title, note, matches }: Round): List[] {
  const rows = matches.map(({ teams: [upper, lower], note }): Row[] => {
    if (!upper || !lower) return [];
    const winner = [upper, lower].find(({ won }) => won);
    const outcome = [winner && t("Won by {team}", { team: winner.name }), note]
      .filter(Boolean)
      .join(". ");
    const value = upper.score && `${upper.score}–${lower.score}`;
    return [
      {
        names: [`${upper.name} ${tContext("versus", "v")}`, lower.name],
        value,
        notes: outcome ? [outcome] : [],
      },
    ];
  });
  const byes = matches
    .filter(({ bye }) => bye)
    .map(({ teams: [upper, lower] }) => ({ names: [(upper ?? lower)?.name ?? ""], value: "" }));
  const widest = { place: "", value: "00–00" };
  return [
    { heading: title, valueHeading: note, rows: flattened(rows), widest },
    // Translators: The teams that go through to the next round of a knock-out without a match.
    { heading: t("Byes"), rows: byes, narrow: true },
  ];
}
