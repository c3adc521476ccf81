/** Lists the qualifying stage in order, with the cut, and lets the director leave somebody out. */
import type { Api } from "../../shared/api";
import { t, tContext } from "../../shared/language/translate";
import { pairNames } from "../../shared/results/pairNames";
import { words } from "../../shared/words";
import { Subheading } from "../core/Heading";
import { eventFigure } from "./EventRanking";

const STANDINGS: Record<Api["Qualification"], [text: string, look: string]> = {
  through: [tContext("qualified for the final", "Through"), "badge"],
  // Translators: A tie is to be split by drawing lots.
  awaits_lot: [t("Awaits a lot"), "badge warn"],
  next: [t("Next in line"), "quiet"],
  out: ["", ""],
  absent: [t("Cannot stay"), "badge warn"],
};

interface Props {
  list: Api["QualifyingListView"];
  unit: Api["Unit"];
  onAbsent: (id: string, absent: boolean) => void;
}

export function QualifierList({ list: { title, rows }, unit, onAbsent }: Props) {
  const firstOut = rows.find(({ qualification }) => ["next", "out"].includes(qualification));
  return (
    <>
      {title && <Subheading>{title}</Subheading>}
      <div class="data-table">
        <table class="ranking qualifiers" aria-label={title || t("The qualifying")}>
          <tbody>
            {rows.map((row) => {
              const [text, look] = STANDINGS[row.qualification];
              const absent = row.qualification === "absent";
              const names = pairNames(row);
              return (
                <tr key={row.id} class={row === firstOut ? "qualifier-cut" : ""}>
                  <td>
                    <b>{words.place(row.place, row.tied)}</b>
                  </td>
                  <td class="players">
                    {names}
                    {text && (
                      <div>
                        <span class={look}>{text}</span>
                        {row.qualification !== "next" && (
                          <button
                            type="button"
                            class="link"
                            aria-label={
                              absent
                                ? t("Put back {names}", { names })
                                : t("Leave out {names}", { names })
                            }
                            onClick={() => onAbsent(row.id, !absent)}
                          >
                            {absent ? t("Put back") : t("Leave out")}
                          </button>
                        )}
                      </div>
                    )}
                  </td>
                  <td class="number">
                    <b>{eventFigure(row.figure, unit)}</b>
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </>
  );
}
