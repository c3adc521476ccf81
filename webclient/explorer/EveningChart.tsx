/** Draws a card's boards in the order played, as bars above and below average. */
import type { Api } from "../shared/api";
import { labelled } from "../shared/language/labels";
import { localFigure } from "../shared/language/translate";
import { formatScore, inUnit } from "../shared/results/scores";
import { words } from "../shared/words";
import { type Card, useEvening } from "./host";
import { explorerWords } from "./words";

const FEWEST_BARS = 3;
const HALF_HEIGHT = 60; // This is in pixels. The width is in per cent, so the text is never scaled.

export function EveningChart({ card }: { card: Card }) {
  const { unit } = useEvening().evening;
  const boards = card.boards
    .filter((each) => each.above_average !== null)
    .sort((a, b) => a.round - b.round || a.board - b.board);
  if (boards.length < FEWEST_BARS) return null;
  const hasTwoTables = boards.some((each) => each.results.length > 1);
  const margins = boards.map((each) => each.above_average ?? 0);
  const reach = unit === "matchpoints" ? 50 : Math.ceil(Math.max(1, ...margins.map(Math.abs)));
  const x = (place: number) => `${(100 * place) / boards.length}%`;
  const y = (margin: number) => HALF_HEIGHT * (1 - margin / reach);
  const averages = margins.map((_, at) => sum(margins.slice(0, at + 1)) / (at + 1));
  return (
    <figure class="card chart">
      <figcaption>
        <h2>{hasTwoTables ? explorerWords.teamsChart : explorerWords.chart}</h2>
      </figcaption>
      <svg height={2 * HALF_HEIGHT} role="img" aria-label={explorerWords.chartHelp[unit]}>
        {[reach, 0, -reach].map((margin) => (
          <g key={margin}>
            <line class={margin ? "" : "middle"} x2="100%" y1={y(margin)} y2={y(margin)} />
            <text x="-6" y={y(margin)} dy="0.35em" text-anchor="end">
              {scaleLabel(margin, unit)}
            </text>
          </g>
        ))}
        {boards.map(({ board, figure, percent }, at) => {
          const margin = margins[at] ?? 0;
          return (
            <rect
              key={board}
              class={margin < 0 ? "below" : "above"}
              x={x(at + 0.12)}
              width={x(0.76)}
              y={y(Math.max(margin, 0)) - 1}
              height={HALF_HEIGHT - y(Math.abs(margin)) + 2}
            >
              <title>{labelled(words.board(board), formatScore(unit, figure, percent))}</title>
            </rect>
          );
        })}
        {averages.slice(1).map((average, at) => (
          <line
            key={at}
            class="average"
            x1={x(at + 0.5)}
            x2={x(at + 1.5)}
            y1={y(averages[at] ?? 0)}
            y2={y(average)}
          />
        ))}
      </svg>
      <p class="ends quiet">
        <span>{words.board(boards[0]?.board ?? 0)}</span>
        <span>{words.board(boards[boards.length - 1]?.board ?? 0)}</span>
      </p>
      <p class="quiet">
        {explorerWords.chartHelp[unit]}{" "}
        {card.boards.some((each) => each.above_average === null && each.figure !== null) &&
          explorerWords.chartOmits}
      </p>
    </figure>
  );
}

const sum = (figures: number[]) => figures.reduce((total, each) => total + each, 0);

function scaleLabel(margin: number, unit: Api["Unit"]): string {
  if (unit === "matchpoints") return `${50 + margin}%`;
  return unit === "board_points" ? localFigure(1 + margin) : inUnit(margin, unit);
}
