/** Which tables have a phone. */
import { type Api, post } from "../../shared/api";
import { numbered } from "../../shared/words";
import { DeviceCount, TooManyTables } from "../box/Devices";
import { Action } from "../Controls";
import { useLive, useSaved } from "../live";
import { cardsFor } from "../settings/Cards";
import type { Props } from "./shown";

export function Phones({ session }: Props) {
  const saved = useSaved();
  const { phones, phone_log, tables, path } = session;
  const address = useLive<Api["SettingsView"]>("/console/settings").value?.address;
  const numbers = session.sections.reduce<number[]>(
    (all, each) => all.concat(each.table_numbers),
    [],
  );
  const onlySitsOut = (table: number) => {
    const cells = session.cells.filter((cell) => cell.table === table);
    return cells.length > 0 && !cells.some(({ due }) => due);
  };
  const without = numbers.filter((table) => !phones.includes(table) && !onlySitsOut(table));
  const free = async (table: number) => {
    await post(`${path}/tables/${table}/free`);
    saved({ text: `Table ${table} is free for another phone.` });
  };
  return (
    <section class="card stack">
      <h2>Phones</h2>
      <p>
        {!without.length
          ? "Every table has a phone."
          : !phones.length
            ? "No table has a phone yet."
            : `No phone yet at ${numbered("table", without)}.`}{" "}
        Players scan their{" "}
        <a href={cardsFor(Math.max(...numbers))} target="_blank" rel="noopener">
          table card
        </a>
        , or open <b class="address">{address?.replace("http://", "")}</b>
      </p>
      <DeviceCount />
      <TooManyTables tables={tables} />
      {phones.length > 0 && (
        <details>
          <summary>
            <u>Free a table for another phone</u>
          </summary>
          <div class="buttons">
            {phones.map((table) => (
              <Action key={table} run={() => free(table)}>
                Free table {table}
              </Action>
            ))}
          </div>
        </details>
      )}
      {phone_log.length > 0 && (
        <ul class="notes quiet">
          {phone_log.map((line, index) => (
            <li key={index}>{line}.</li>
          ))}
        </ul>
      )}
    </section>
  );
}
