/** A cell of a traveller or a scorecard, which leads to the explanation of its figure. */
import { signed } from "./scores";

interface FigureProps {
  score: number | null;
  worth: string;
  explain: () => void;
}

/** A score, with what it was worth beneath. */
export function Figure({ score, worth, explain }: FigureProps) {
  const points = score === null ? "" : signed(score);
  return (
    <td class="number figure">
      <button onClick={explain}>
        {worth && points !== worth && <span>{points}</span>} <u>{worth || points || "–"}</u>
      </button>
    </td>
  );
}
