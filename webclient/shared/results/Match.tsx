/** Shows one match from one side's point of view, with both tables' results side by side. */
import type { Api } from "../api";
import { OutcomeMark, SideMark } from "../Contract";
import "./match.css";
import { inUnit, signed } from "./scores";
import { words } from "../words";

interface Props {
  match: Api["MatchView"];
  unit: Api["Unit"];
  /** Returns the address that a board's figure leads to, if any. */
  boardLink?: (board: number) => string | undefined;
  opponentsLink?: string;
}

export function Match({ match, unit, boardLink, opponentsLink }: Props) {
  const teams = unit !== "matchpoints";
  const columns = teams ? (["NS", "EW"] as const) : ([undefined] as const);
  return (
    <table class="match">
      <caption>
        {opponentsLink ? <a href={opponentsLink}>{match.title}</a> : match.title}{" "}
        <span>{match.outcome}</span>
      </caption>
      <thead>
        <tr>
          <th>
            <span class="unseen">{words.boardHeading}</span>
          </th>
          {columns.map((side) => (
            <th>{side ? <SideMark side={side} /> : words.contract}</th>
          ))}
          <th class="number">{teams ? words.unit[unit] : words.matchpoints}</th>
        </tr>
      </thead>
      {match.boards.map(({ board, tables, figure, note }) => (
        <tbody key={board}>
          <tr class={note ? "remarked" : ""}>
            <th>{board}</th>
            {columns.map((side) => (
              <td>
                {tables
                  .filter((each) => each.side === (side ?? each.side))
                  .map(({ outcome, score }) => (
                    <p>
                      {outcome.kind !== "points" && <OutcomeMark outcome={outcome} />}{" "}
                      <b>{score !== null && signed(score)}</b>
                    </p>
                  ))}
              </td>
            ))}
            <td class="number figure">
              {figure !== null && tables.length && boardLink?.(board) ? (
                <a href={boardLink(board)}>{inUnit(figure, unit)}</a>
              ) : (
                <b>{figure === null ? "–" : inUnit(figure, unit)}</b>
              )}
            </td>
          </tr>
          {note && (
            <tr>
              <td />
              <td class="quiet" colSpan={columns.length + 1}>
                {note}
              </td>
            </tr>
          )}
        </tbody>
      ))}
    </table>
  );
}
