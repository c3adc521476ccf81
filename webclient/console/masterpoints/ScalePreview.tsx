/** Shows what a scale would award in a room of any size, while the scale is being typed. */
import { useEffect, useState } from "preact/hooks";
import { type Api, asProblem, post } from "../../shared/api";
import { t } from "../../shared/language/translate";
import { Select } from "../core/Controls";
import { FEWEST_TABLES, MOST_TABLES, range } from "../core/wording/phrases";
import { SettingsSection } from "../settings/SettingsSection";
import { scaleFrom, type TypedScale } from "./scales";

const PAUSE_MS = 250;

export function ScalePreview({ typed }: { typed: TypedScale }) {
  const [tables, setTables] = useState(10);
  const [boards, setBoards] = useState(24);
  const [shown, setShown] = useState<{ rows?: Api["ExampleAwards"][]; fault?: string }>({});
  useEffect(() => {
    let wanted = true;
    const ask = async () => {
      try {
        const scale = scaleFrom(typed);
        const rows = await post("/console/settings/scale-preview", { scale, tables, boards });
        if (wanted) setShown({ rows });
      } catch (error) {
        if (wanted) setShown({ fault: asProblem(error).message });
      }
    };
    const timer = setTimeout(() => void ask(), PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [typed, tables, boards]);
  return (
    <SettingsSection
      title={t("What it awards")}
      about={t("Try it on a room of any size before you save it.")}
    >
      <div class="pair-of-fields">
        <Select
          label={t("Tables")}
          options={range(FEWEST_TABLES, MOST_TABLES)}
          value={tables}
          onChoose={setTables}
        />
        <Select label={t("Boards")} options={range(6, 72)} value={boards} onChoose={setBoards} />
      </div>
      <div class="scale-preview" aria-live="polite">
        {shown.fault && (
          <p class="notice">
            {t("A figure is not right yet.")} {shown.fault}
          </p>
        )}
        {shown.rows && (
          <table>
            <tbody>
              {shown.rows.map(({ event, awards }) => (
                <tr key={event}>
                  <th scope="row">{event}</th>
                  <td>{awards.join(" ") || t("No awards")}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
    </SettingsSection>
  );
}
