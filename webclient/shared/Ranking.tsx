import type { Api } from "./api";
import { inUnit } from "./scores";
import { words } from "./words";

export function pairNames({ names }: Pick<Api["PairView"], "names">): string {
  return names.some(Boolean) ? names.map((name) => name ?? "?").join(" & ") : words.unnamed;
}

export function longDate(day: string): string {
  const style = { weekday: "long", day: "numeric", month: "long", year: "numeric" } as const;
  return new Date(`${day}T12:00:00Z`)
    .toLocaleDateString(words.locale, { ...style, timeZone: "UTC" })
    .replace(",", "");
}

interface Props {
  rankings: Api["RankingView"][];
  marked?: (string | null)[];
  /** Makes each pair's names a way to its scorecard. */
  onChoose?: (pair: string) => void;
}

export function Rankings({ rankings, marked = [], onChoose }: Props) {
  return (
    <>
      {rankings.map(({ title, unit, rows }) => (
        <table class="ranking" key={title}>
          <caption class={rankings.length > 1 ? "" : "unseen"}>{title}</caption>
          <thead>
            <tr>
              <th>
                <span class="unseen">{words.placeHeading}</span>
              </th>
              <th colSpan={2}>{words.playersHeading}</th>
              <th class="number">{words.unit[unit]}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => {
              const { id, place, masterpoints, notes } = row;
              const figure = unit === "matchpoints" ? row.percent : row.score;
              const remarks = masterpoints ? [words.masterpoints(masterpoints), ...notes] : notes;
              return (
                <tr key={id || index} class={marked.includes(id) ? "own" : ""}>
                  <td>
                    <b>
                      {place
                        ? words.place(place, row.tied)
                        : row.competing
                          ? "–"
                          : words.nonCompeting}
                    </b>
                  </td>
                  <td class="number quiet">{row.number}</td>
                  <td class="players">
                    {onChoose && id ? (
                      <button class="link" onClick={() => onChoose(id)}>
                        {pairNames(row)}
                      </button>
                    ) : (
                      pairNames(row)
                    )}
                    {remarks.map((remark) => (
                      <p class="quiet remark">{remark}</p>
                    ))}
                  </td>
                  <td class="number">
                    <b>{figure === null ? "–" : inUnit(figure, unit, unit === "points" ? 0 : 2)}</b>
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      ))}
    </>
  );
}
