import type { Api } from "./api";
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
}

export function Rankings({ rankings, marked = [] }: Props) {
  return (
    <>
      {rankings.map(({ title, rows }) => (
        <table class="ranking" key={title}>
          <caption class={rankings.length > 1 ? "" : "unseen"}>{title}</caption>
          <thead>
            <tr>
              <th>
                <span class="unseen">{words.placeHeading}</span>
              </th>
              <th colSpan={2}>{words.playersHeading}</th>
              <th class="number">{words.percentHeading}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id} class={marked.includes(row.id) ? "own" : ""}>
                <td>
                  <b>{row.place ? words.place(row.place, row.tied) : "–"}</b>
                </td>
                <td class="number quiet">{row.number}</td>
                <td class="players">{pairNames(row)}</td>
                <td class="number">
                  <b>{row.percent?.toFixed(2) ?? "–"}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </>
  );
}
