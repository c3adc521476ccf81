/** Links to the printable table cards, whose QR codes let a phone claim a table. */
import { useState } from "preact/hooks";
import { apiUrl } from "../../shared/api";
import { useBox } from "../box/context";
import { Select } from "../core/Controls";
import { FEWEST_TABLES, MOST_TABLES, range } from "../core/phrases";

export const tableCardsUrl = (tables: number) =>
  apiUrl("/console/cards", { tables: Math.ceil(tables) });

export function TableCards({ address }: { address: string }) {
  const [tables, setTables] = useState(12);
  const onBox = useBox()?.hardware;
  return (
    <section class="card stack">
      <h2>Table cards</h2>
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
      <a class="button" href={tableCardsUrl(tables)} target="_blank" rel="noopener">
        Open the cards to print
      </a>
      <p class="links">
        <a href="/manual/players.html" target="_blank" rel="noopener">
          One page of instructions for players
        </a>
      </p>
    </section>
  );
}
