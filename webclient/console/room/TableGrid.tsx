/** Shows every table's progress in every round, as a grid. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Api } from "../../shared/api";
import { t, tContext } from "../../shared/language/translate";
import { range } from "../core/wording/phrases";
import { roundName, cellsOf, type SectionProps } from "../sessions/currentSession";

const PACE_LABELS = {
  done: tContext("a table in a round", "done"),
  playing: tContext("a table in a round", "playing"),
  late: tContext("a table in a round", "late"),
  waiting: tContext("a table in a round", "not started"),
  sit_out: tContext("a table in a round", "sit-out"),
};

function cellText({ pace, due, missing }: Api["TableProgress"]): string {
  if (pace === "done") return "✓";
  if (pace === "sit_out") return "–";
  return pace === "waiting" ? "" : `${due - missing.length}/${due}`;
}

/** In a second half, only a one-round triangle plays. The other tables do not sit it out. */
const isSkipped = ({ name, due }: Api["TableProgress"]) => name.endsWith("b") && !due;

/** Any children are buttons, which go under the grid. */
export function TableGrid({
  session,
  section,
  children,
}: SectionProps & { children?: ComponentChildren }) {
  const { link } = session;
  const cells = cellsOf(session, section);
  const frame = useRef<HTMLDivElement>(null);
  const now = cells.find(({ pace }) => pace === "playing" || pace === "waiting")?.round;
  useLayoutEffect(() => {
    const box = frame.current;
    const column = box?.querySelector<HTMLElement>("th.now");
    if (box && column) box.scrollLeft = column.offsetLeft - box.clientWidth * 0.6;
  }, [now]);
  return (
    <div class="card stack">
      <div class="grid" ref={frame}>
        <table>
          <thead>
            <tr>
              <th scope="row">{t("Round")}</th>
              {range(1, section.rounds).map((round) => (
                <th key={round} scope="col" class={round === now ? "now" : ""}>
                  {roundName(session, round)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {section.table_numbers.map((table) => (
              <tr key={table}>
                <th scope="row">{t("Table {table}", { table })}</th>
                {cells
                  .filter((cell) => cell.table === table)
                  .map((cell) => (
                    <td key={cell.round}>
                      {!isSkipped(cell) && (
                        <a
                          class={`pace ${cell.pace}`}
                          href={cell.due ? link("room", cell.round, table) : undefined}
                          aria-label={t("Table {table}, round {round}: {progress}", {
                            table,
                            round: cell.name,
                            progress: `${PACE_LABELS[cell.pace]} ${cellText(cell)}`,
                          })}
                        >
                          {cellText(cell)}
                        </a>
                      )}
                    </td>
                  ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="legend quiet" aria-hidden="true">
        {(["done", "playing", "late"] as const).map((pace) => (
          <span key={pace}>
            <i class={`pace ${pace}`} /> {PACE_LABELS[pace]}
          </span>
        ))}
        {cells.some((cell) => !cell.due && !isSkipped(cell)) && (
          <span>– {PACE_LABELS.sit_out}</span>
        )}
        {cells.some(isSkipped) && (
          <span>
            {/* Translators: Keep the "b", which ends the name of such a round, as in "3b". */}
            {t("b: a triangle’s second half")}
          </span>
        )}
        <span>{t("Choose a square to see or change its results.")}</span>
      </p>
      {children && <div class="buttons">{children}</div>}
    </div>
  );
}
