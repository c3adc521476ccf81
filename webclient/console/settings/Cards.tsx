/** The way to the printable table cards. */
import { useState } from "preact/hooks";
import { Select } from "../Controls";
import { range } from "../phrases";
import { FEWEST_TABLES, MOST_TABLES } from "../session/Movement";

export const cardsFor = (tables: number) => `/api/v1/console/cards?tables=${Math.ceil(tables)}`;

export function Cards({ address }: { address: string }) {
  const [tables, setTables] = useState(12);
  return (
    <section class="card stack">
      <h2>Table cards</h2>
      <p>
        Each has a QR code that claims its table. They last as long as phones reach Trickbox at{" "}
        <b>{address}</b>.
      </p>
      <Select
        label="Number of cards"
        options={range(FEWEST_TABLES, MOST_TABLES)}
        value={tables}
        onChoose={setTables}
      />
      <a class="button" href={cardsFor(tables)} target="_blank" rel="noopener">
        Open the cards to print
      </a>
    </section>
  );
}
