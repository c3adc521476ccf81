/** Shows one board's lines, laid out as on a paper traveller. */
import { CardMark, OutcomeMark } from "../../shared/Contract";
import { t, tContext } from "../../shared/language/translate";
import { words } from "../../shared/words";
import { keepingFocus } from "./LineBox";
import type { TravellerRow } from "./state/rows";
import type { TravellerTypist } from "./state/typist";

export function Traveller({ typist, closed }: { typist: TravellerTypist; closed: boolean }) {
  const rows = typist.rows();
  const next = typist.adjacentBoard(1);
  const { contracts } = typist.sheet;
  return (
    <>
      {rows.length ? (
        <div class="traveller">
          <table class="typed">
            <thead>
              <tr>
                <th class="whole">{words.nsHeading}</th>
                <th class="whole">{words.ewHeading}</th>
                <th>{contracts ? words.contract : <span class="unseen">{t("Result")}</span>}</th>
                <th class="number">
                  <span class="whole">{words.nsHeading}</span> +
                </th>
                <th class="number">
                  <span class="whole">{words.ewHeading}</span> +
                </th>
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <tr key={row.ns} class={!closed && row.ns === typist.offered?.ns ? "own" : ""}>
                  <td>
                    <button
                      class="link"
                      tabIndex={-1}
                      disabled={closed}
                      aria-label={t("{entrant}’s line", {
                        entrant: typist.entrant.withNumber(row.ns),
                      })}
                      {...keepingFocus(() => typist.recall(row.ns))}
                    >
                      {row.ns}
                    </button>
                  </td>
                  <td>{row.ew}</td>
                  <td>
                    <ResultCell row={row} contracts={contracts} />
                  </td>
                  {[1, -1].map((sign) => (
                    <td key={sign} class="number">
                      {sign * (row.score ?? 0) > 0 && Math.abs(row.score ?? 0)}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      ) : (
        <p class="card quiet">{t("This board has no lines yet.")}</p>
      )}
      <div class="buttons">
        {!closed && <button {...keepingFocus(() => typist.undo())}>{t("Undo")}</button>}
        {next && <button {...keepingFocus(() => typist.open(next))}>{words.board(next)} ›</button>}
      </div>
    </>
  );
}

function ResultCell({ row, contracts }: { row: TravellerRow; contracts: boolean }) {
  const { slip, outcome, entered, group } = row;
  if (slip && !slip.held) return <span class="quiet">{slip.entry.text} …</span>;
  const plain = outcome?.kind === "points" || (outcome?.kind === "played" && !contracts);
  return (
    <>
      {outcome ? !plain && <OutcomeMark outcome={outcome} /> : entered && <i>{t("Hidden")}</i>}{" "}
      {outcome?.kind === "played" && outcome.lead && contracts && (
        <span class="quiet">
          <span class="unseen">{tContext("opening lead", "Lead")} </span>
          <CardMark card={outcome.lead} />
        </span>
      )}{" "}
      {group > 1 && <span class="badge">{words.group(group)}</span>}
      {slip && <span class="badge warn">{t("Not saved")}</span>}
    </>
  );
}
