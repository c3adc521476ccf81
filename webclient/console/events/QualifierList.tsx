/** Lists the qualifying stage in order, with the cut, and lets the director leave somebody out. */
import type { Api } from "../../shared/api";
import { pairNames } from "../../shared/Rankings";
import { words } from "../../shared/words";
import { Subheading } from "../core/Heading";
import { eventFigure } from "./EventRanking";

const STANDINGS: Record<Api["Qualification"], [text: string, look: string]> = {
  through: ["Through", "badge"],
  awaits_lot: ["Awaits a lot", "badge warn"],
  next: ["Next in line", "quiet"],
  out: ["", ""],
  absent: ["Cannot stay", "badge warn"],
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
        <table class="ranking qualifiers" aria-label={title || "The qualifying"}>
          <tbody>
            {rows.map((row) => {
              const [text, look] = STANDINGS[row.qualification];
              const absent = row.qualification === "absent";
              const action = absent ? "Put back" : "Leave out";
              return (
                <tr key={row.id} class={row === firstOut ? "qualifier-cut" : ""}>
                  <td>
                    <b>{words.place(row.place, row.tied)}</b>
                  </td>
                  <td class="players">
                    {pairNames(row)}
                    {text && (
                      <div>
                        <span class={look}>{text}</span>
                        {row.qualification !== "next" && (
                          <button
                            type="button"
                            class="link"
                            aria-label={`${action} ${pairNames(row)}`}
                            onClick={() => onAbsent(row.id, !absent)}
                          >
                            {action}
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
