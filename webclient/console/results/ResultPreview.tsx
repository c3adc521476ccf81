/** Shows what a result would do to both pairs' scores and places, before it is saved. */
import type { Api } from "../../shared/api";
import type { Outcome } from "../../shared/Contract";
import { t } from "../../shared/language/translate";
import { CalculationSteps } from "../../shared/results/Scorecard";
import { inUnit, formatScore } from "../../shared/results/scores";
import { words } from "../../shared/words";
import { UNITS_IN_SENTENCE } from "../core/wording/phrases";
import { usePreview } from "../core/requests/previews";
import type { Play } from "./ResultLine";
import { entrantById, nameAfterSide, type SessionProps } from "../sessions/currentSession";

export function ResultPreview({
  session,
  play,
  outcome,
}: SessionProps & { play: Play; outcome: Outcome }) {
  const { unit } = session;
  const { board, ns, ew } = play;
  const answer = usePreview(session.id, "/effect", { board, ns, ew, outcome });
  const effect = answer.value;
  if (!effect) return answer.current ? <p class="quiet">{answer.problem?.message}</p> : null;
  if (!effect.pairs.length) return null;
  const rows: [string, (position: Api["PairPosition"]) => string][] = [
    [
      effect.top
        ? // Translators: A row heading: the matchpoints on this board, of which {top} is the most possible.
          t("Board, out of {top}", { top: effect.top })
        : t("Board, in {unit}", { unit: UNITS_IN_SENTENCE[unit] }),
      ({ figure }) => (figure === null ? "" : inUnit(figure, unit)),
    ],
    [t("Session"), ({ score, percent }) => formatScore(session.ranking_unit, score, percent, 2)],
    [words.placeHeading, ({ place, tied }) => (place ? words.place(place, tied) : "")],
  ];
  const nameOn = (side: Api["Side"]) => {
    const pair = entrantById(session, side === "NS" ? ns : ew);
    return pair && nameAfterSide(session, pair);
  };
  return (
    <section
      class="card stack effect"
      aria-label={t("If you save this")}
      aria-busy={!answer.current}
    >
      <table>
        <thead>
          <tr>
            <th>{t("If you save this")}</th>
            {effect.pairs.map(({ side }) => (
              <th key={side} class="number">
                <span class="whole">{words.sideShort[side]}</span>{" "}
                <span class="whole">{nameOn(side)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, shown]) => (
            <tr key={label}>
              <td>{label}</td>
              {effect.pairs.map(({ side, before, after }) => (
                <td key={side} class="number">
                  <b>{shown(after) || "–"}</b>
                  {shown(before) && shown(before) !== shown(after) && (
                    <small class="quiet">{t("was {figure}", { figure: shown(before) })}</small>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {effect.warning && <p class="notice">{effect.warning}</p>}
      <details>
        <summary>
          <u>{t("How it is worked out")}</u>
        </summary>
        <div class="stack">
          {effect.pairs.map(({ side, steps }) => (
            <div key={side}>
              <CalculationSteps steps={steps} />
            </div>
          ))}
        </div>
      </details>
    </section>
  );
}
