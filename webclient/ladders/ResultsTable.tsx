/** Draws sortable tables of a player's results. */
import type { ComponentChildren } from "preact";
import { formatDate, partnerIn, type Player, type Result, formatPercent } from "./playerResults";

interface TableProps {
  /** How many of the first columns hold text. The rest hold numbers. */
  textColumns: number;
  headings: string[];
  children: ComponentChildren;
}

/**
 * Draws a table that `sortOnClick` can sort. Sorting moves its rows in the DOM, so give it a new
 * key whenever they change.
 */
export function SortableTable({ textColumns, headings, children }: TableProps) {
  return (
    <div class="wide">
      <table class="sortable">
        <thead>
          <tr>
            {headings.map((each, index) => (
              <th key={each} class={index < textColumns ? "" : "number"}>
                <button>{each}</button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

export function PlayerLink({ player }: { player?: Player }) {
  return player?.key ? (
    <a href={`players.htm#${player.key}`}>{player.name}</a>
  ) : (
    <>{player?.name}</>
  );
}

export function ResultsTable({ player, results }: { player: Player; results: Result[] }) {
  return (
    <SortableTable textColumns={3} headings={["Date", "Partner", "Place", "%", "Wilsons", "3‑2‑1"]}>
      {[...results].reverse().map((each, index) => (
        <tr key={index}>
          <td data-sort={each.date} title={each.title}>
            {formatDate(each.date).replace(" ", "\xa0")}
          </td>
          <td>
            <PlayerLink player={partnerIn(each, player)} />
          </td>
          <td data-sort={each.place ?? ""}>
            {each.place && `${each.place}${each.tied ? "=" : ""} `}
            {each.place && <span class="quiet whole">of {each.outOf}</span>}
          </td>
          <td class="number">{formatPercent(each.percent)}</td>
          <td class="number">{each.wilsons || ""}</td>
          <td class="number">{each.podium || ""}</td>
        </tr>
      ))}
    </SortableTable>
  );
}
