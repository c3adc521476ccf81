/** Draws a score in a traveller or a scorecard, as a button that opens its explanation. */
import { signed } from "./scores";

interface ScoreCellProps {
  score: number | null;
  worth: string;
  explain: () => void;
}

/** Shows the score, with its percentage or IMPs (`worth`) beneath. */
export function ScoreCell({ score, worth, explain }: ScoreCellProps) {
  const points = score === null ? "" : signed(score);
  return (
    <td class="number figure">
      <button onClick={explain}>
        {worth && points !== worth && <span>{points}</span>} <u>{worth || points || "–"}</u>
      </button>
    </td>
  );
}
