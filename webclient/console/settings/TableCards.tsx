/** Links to the printable table cards, whose QR codes let a phone claim a table. */
import { Printer } from "lucide-preact";
import { useState } from "preact/hooks";
import { apiUrl } from "../../shared/api";
import { tRich } from "../../shared/language/rich";
import { t } from "../../shared/language/translate";
import { useBox } from "../box/context";
import { Select } from "../core/Controls";
import { FEWEST_TABLES, MOST_TABLES, range } from "../core/wording/phrases";
import { PrintLanguage } from "../core/PrintLanguage";
import { SettingsSection } from "./SettingsSection";

export const tableCardsUrl = (tables: number, language?: string, large?: boolean) =>
  apiUrl("/console/cards", { tables: Math.ceil(tables), language, large });

export function TableCards({ address }: { address: string }) {
  const [tables, setTables] = useState(12);
  const [language, setLanguage] = useState<string>();
  const onBox = useBox()?.hardware;
  return (
    <SettingsSection title={t("Table cards")}>
      <p>
        {onBox
          ? t(
              "Each has a QR code that joins the Wi-Fi and one that claims its table. They last until the Wi-Fi’s name or password changes.",
            )
          : tRich(
              "Each has a QR code that claims its table. They last as long as phones reach Trickbox at <b>{address}</b>.",
              { address },
            )}
      </p>
      <Select
        label={t("Number of cards")}
        options={range(FEWEST_TABLES, MOST_TABLES)}
        value={tables}
        onChoose={setTables}
      />
      <PrintLanguage value={language} onChoose={setLanguage} />
      <div class="buttons">
        <a class="button" href={tableCardsUrl(tables, language)} target="_blank" rel="noopener">
          <Printer /> {t("Open the cards to print")}
        </a>
        <a
          class="button"
          href={tableCardsUrl(tables, language, true)}
          target="_blank"
          rel="noopener"
        >
          {t("Table cards, large print")}
        </a>
        <a
          class="button"
          href={apiUrl("/console/cards/players.htm", { language })}
          target="_blank"
          rel="noopener"
        >
          {t("One page of instructions for players")}
        </a>
      </div>
    </SettingsSection>
  );
}
