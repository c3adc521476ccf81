/** Shows findings about a card or a result, each with what it means. */
import type { ComponentChildren } from "preact";
import type { Api } from "../shared/api";
import { explorerWords } from "./words";

interface Props {
  insights: Api["Insight"][];
  /** Draws a board that a finding points to. */
  showBoard?: (board: number) => ComponentChildren;
}

export function Insights({ insights, showBoard }: Props) {
  return (
    <>
      {insights.map(({ title, findings, basis, boards = [] }) => (
        <section key={title} class="card insight">
          <h2>{title}</h2>
          {findings.map((each) => (
            <p key={each}>{each}</p>
          ))}
          {showBoard && boards.length > 0 && <p class="board-tiles">{boards.map(showBoard)}</p>}
          <details>
            <summary>{explorerWords.meaning}</summary>
            <p class="quiet">{basis}</p>
          </details>
        </section>
      ))}
    </>
  );
}
