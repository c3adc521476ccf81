/** Shows one pair's results for a session, and explains how each figure was worked out. */
import type { Api } from "./api";
import { OutcomeMark } from "./Contract";
import { ScoreCell } from "./ScoreCell";
import { Match } from "./Match";
import { pairNames } from "./Rankings";
import { formatScore } from "./scores";
import { words } from "./words";

interface Props {
  card: Api["ScorecardView"];
  explain?: (board: number) => void;
}

export function Scorecard({ card, explain }: Props) {
  return (
    <>
      <div class="card">
        <b>
          {card.pair.name && `${card.pair.name}: `}
          {pairNames(card.pair)}
        </b>
        <CalculationSteps steps={card.total} />
      </div>
      {card.matches.map((match) => (
        <Match key={match.key} match={match} unit={card.unit} explain={explain} />
      ))}
      {card.lines.length > 0 && explain && <Boards card={card} explain={explain} />}
    </>
  );
}

function Boards({ card, explain }: Required<Props>) {
  return (
    <>
      <p class="quiet">{words.tapToExplain}</p>
      <table class="scorecard">
        <thead>
          <tr>
            <th>{words.boardHeading}</th>
            <th>{words.contract}</th>
            <th class="number">
              {words.scoreHeading} {card.unit === "imps" && words.andImps}
            </th>
          </tr>
        </thead>
        <tbody>
          {card.lines.map(({ board, side, opponents, outcome, score, figure, percent }) => (
            <tr key={board}>
              <th>{board}</th>
              <td>
                <OutcomeMark outcome={outcome} />
                <p class="quiet">{words.against(words.sideShort[side], opponents)}</p>
              </td>
              <ScoreCell
                score={score}
                worth={formatScore(card.unit, figure, percent)}
                explain={() => explain(board)}
              />
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function CalculationSteps({ steps }: { steps: string[] }) {
  return (
    <>
      {steps.map((step) => (
        <p class="step">{step}</p>
      ))}
    </>
  );
}

export function Explanation({ working }: { working: Api["ExplanationView"] }) {
  return (
    <>
      <p>
        <b>
          <OutcomeMark outcome={working.outcome} />
        </b>
      </p>
      {working.sides.map(({ pair, side, steps }) => (
        <section key={side} class="card">
          <h2>
            {words.sideShort[side]} {words.pair(pair)}
          </h2>
          <CalculationSteps steps={steps} />
        </section>
      ))}
    </>
  );
}
