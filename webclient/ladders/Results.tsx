/** Tables of a player's results. */
import type { ComponentChildren } from "preact";
import { day, partnerIn, type Player, type Result, shown } from "./facts";

interface TableProps {
  /** So many of the first columns hold words. */
  words: number;
  headings: string[];
  children: ComponentChildren;
}

/** Sorting moves its rows, so give it a new key whenever they change. */
export function Sortable({ words, headings, children }: TableProps) {
  return (
    <div class="wide">
      <table class="sortable">
        <thead>
          <tr>
            {headings.map((each, index) => (
              <th key={each} class={index < words ? "" : "number"}>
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

export function Name({ player }: { player?: Player }) {
  return player?.key ? (
    <a href={`players.htm#${player.key}`}>{player.name}</a>
  ) : (
    <>{player?.name}</>
  );
}

export function Results({ player, results }: { player: Player; results: Result[] }) {
  return (
    <Sortable words={3} headings={["Date", "Partner", "Place", "%", "Wilsons", "3‑2‑1"]}>
      {[...results].reverse().map((each, index) => (
        <tr key={index}>
          <td data-sort={each.date} title={each.title}>
            {day(each.date).replace(" ", "\xa0")}
          </td>
          <td>
            <Name player={partnerIn(each, player)} />
          </td>
          <td data-sort={each.place ?? ""}>
            {each.place && `${each.place}${each.tied ? "=" : ""} `}
            {each.place && <span class="quiet whole">of {each.outOf}</span>}
          </td>
          <td class="number">{shown(each.percent)}</td>
          <td class="number">{each.wilsons || ""}</td>
          <td class="number">{each.podium || ""}</td>
        </tr>
      ))}
    </Sortable>
  );
}
