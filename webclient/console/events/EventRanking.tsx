/** Draws an event's overall ranking, with each session's score and any overall masterpoints. */
import { Fragment } from "preact";
import type { Api } from "../../shared/api";
import { t } from "../../shared/language/translate";
import { pairNames } from "../../shared/results/pairNames";
import { Remarks } from "../../shared/results/Rankings";
import { inUnit } from "../../shared/results/scores";
import { words } from "../../shared/words";
import { Why } from "../core/Why";

export const eventFigure = (figure: number | null | undefined, unit: Api["Unit"]) =>
  figure == null ? "–" : inUnit(figure, unit, unit === "points" ? 0 : 2);

export function EventRanking({ view }: { view: Api["EventView"] }) {
  const { rows, unit, no_masterpoints } = view;
  const sessionScoreInWords = (each: Api["LegScoreView"] | null) => {
    if (!each) return t("no score");
    const score = eventFigure(each.figure, unit);
    const text = each.substituted ? t("{score} by substitutes", { score }) : score;
    return each.counted ? text : `(${text})`;
  };
  return (
    <>
      {no_masterpoints && (
        <p class="notice">{t("No overall masterpoints: {reason}.", { reason: no_masterpoints })}</p>
      )}
      <div class="data-table event-ranking">
        <table class="ranking">
          <thead>
            <tr>
              <th>
                <span class="unseen">{words.placeHeading}</span>
              </th>
              <th>{t("Players, and each session")}</th>
              <th class="number">{words.unit[unit]}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <Fragment key={row.people.join()}>
                {!row.finalist && rows[index - 1]?.finalist && (
                  <tr>
                    <th colSpan={3}>{t("Not in the final")}</th>
                  </tr>
                )}
                <tr class="remarked">
                  <td>
                    <b>{row.place ? words.place(row.place, row.tied) : "–"}</b>
                  </td>
                  <td class="players">{pairNames(row)}</td>
                  <td class="number">
                    <b>{eventFigure(row.figure, unit)}</b>
                  </td>
                </tr>
                <Remarks
                  remarks={[
                    row.showings.map(sessionScoreInWords).join(", "),
                    ...(row.masterpoints ? [words.masterpoints(row.masterpoints)] : []),
                    ...row.notes,
                  ]}
                />
              </Fragment>
            ))}
          </tbody>
        </table>
      </div>
      <Why question={t("Why brackets, or no place?")} manual="scoring.html#events">
        <p>
          {t(
            "A score in brackets does not count. A partnership that has played too few sessions has no place.",
          )}
        </p>
      </Why>
    </>
  );
}
