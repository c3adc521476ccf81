/** Draws ranking tables. */
import { Fragment } from "preact";
import type { Api } from "../api";
import { pairNames } from "./pairNames";
import { inUnit } from "./scores";
import { words } from "../words";

/**
 * Returns the decimal places for a ranking's scores. Total points have none, nor do matches whose
 * scores are all whole.
 */
export function decimalPlaces({ unit, of_teams, rows }: Api["RankingView"]): number {
  const byMatches = unit === "vps" || of_teams;
  return unit === "points" || (byMatches && !rows.some(({ score }) => (score ?? 0) % 1)) ? 0 : 2;
}

interface Props {
  rankings: Api["RankingView"][];
  /** Shows a title even where there is only one. */
  captioned?: boolean;
  marked?: (string | null)[];
  /** Returns the address that a row's names lead to, if any. */
  linkTo?: (row: Api["RankingRow"]) => string | undefined;
}

export function Rankings({ rankings, captioned, marked = [], linkTo }: Props) {
  return (
    <>
      {rankings.map(({ title, unit, of_teams, rows }, at) => (
        <table class="ranking" key={title}>
          <caption class={captioned || rankings.length > 1 ? "" : "unseen"}>{title}</caption>
          <thead>
            <tr>
              <th>
                <span class="unseen">{words.placeHeading}</span>
              </th>
              <th colSpan={2}>{rows[0]?.noun}</th>
              <th class="number">{words.unit[unit]}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => {
              const { id, place, masterpoints, notes } = row;
              const own = marked.includes(id) ? "own" : "";
              const figure = unit === "matchpoints" ? row.percent : row.score;
              const who = of_teams ? row.name || words.pair(row) : pairNames(row);
              const href = linkTo?.(row);
              const remarks = [
                ...(of_teams ? [pairNames(row)] : []),
                ...(masterpoints ? [words.masterpoints(masterpoints)] : []),
                ...notes,
              ];
              return (
                <Fragment key={id || index}>
                  <tr class={`${own} ${remarks.length ? "remarked" : ""}`}>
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
                    <td class="players">{href ? <a href={href}>{who}</a> : who}</td>
                    <td class="number">
                      <b>
                        {figure === null
                          ? "–"
                          : inUnit(figure, unit, decimalPlaces(rankings[at] as Api["RankingView"]))}
                      </b>
                    </td>
                  </tr>
                  {remarks.length > 0 && <Remarks own={own} remarks={remarks} />}
                </Fragment>
              );
            })}
          </tbody>
        </table>
      ))}
    </>
  );
}

/** Draws remarks in a row under a pair's names, across the table. */
export function Remarks({ own = "", remarks }: { own?: string; remarks: string[] }) {
  return (
    <tr class={`${own} remarks`}>
      <td />
      <td class="quiet" colSpan={3}>
        {remarks.map((remark) => (
          <p>{remark}</p>
        ))}
      </td>
    </tr>
  );
}
