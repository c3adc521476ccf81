/** Shows a team's or a pair's matches so far, and explains how a board's figure was worked out. */
import type { Api } from "../api";
import { OutcomeMark, SideMark } from "../Contract";
import { labelled } from "../language/labels";
import { Match } from "./Match";
import { pairNames } from "./pairNames";
import { words } from "../words";

export function Scorecard({ card }: { card: Api["ScorecardView"] }) {
  return (
    <>
      <div class="card">
        <b>
          {card.pair.name ? labelled(card.pair.name, pairNames(card.pair)) : pairNames(card.pair)}
        </b>
        <CalculationSteps steps={card.total} />
      </div>
      {card.matches.map((match) => (
        <Match key={match.key} match={match} unit={card.unit} />
      ))}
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
            <SideMark side={side} /> {words.pair(pair)}
          </h2>
          <CalculationSteps steps={steps} />
        </section>
      ))}
    </>
  );
}
