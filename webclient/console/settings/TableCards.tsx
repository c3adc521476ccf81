/** Links to the printable table cards, whose QR codes let a phone claim a table. */
import { Printer } from "lucide-preact";
import { useState } from "preact/hooks";
import { apiUrl } from "../../shared/api";
import { useBox } from "../box/context";
import { Select } from "../core/Controls";
import { FEWEST_TABLES, MOST_TABLES, range } from "../core/phrases";
import { SettingsSection } from "./SettingsSection";

export const tableCardsUrl = (tables: number) =>
  apiUrl("/console/cards", { tables: Math.ceil(tables) });

export function TableCards({ address }: { address: string }) {
  const [tables, setTables] = useState(12);
  const onBox = useBox()?.hardware;
  return (
    <SettingsSection title="Table cards">
      <p>
        {onBox ? (
          "Each has a QR code that joins the Wi-Fi and one that claims its table. They last until the Wi-Fi’s name or password changes."
        ) : (
          <>
            Each has a QR code that claims its table. They last as long as phones reach Trickbox at{" "}
            <b>{address}</b>.
          </>
        )}
      </p>
      <Select
        label="Number of cards"
        options={range(FEWEST_TABLES, MOST_TABLES)}
        value={tables}
        onChoose={setTables}
      />
      <div class="buttons">
        <a class="button" href={tableCardsUrl(tables)} target="_blank" rel="noopener">
          <Printer /> Open the cards to print
        </a>
        <a class="button" href="/manual/players.html" target="_blank" rel="noopener">
          One page of instructions for players
        </a>
      </div>
    </SettingsSection>
  );
}
