/**
 * Shows which tables have a tablet, which pairs have a phone, and which tables will have neither.
 */
import { type Api, apiUrl } from "../../shared/api";
import { richLabelled } from "../../shared/language/labels";
import { tRich } from "../../shared/language/rich";
import { t, tContext, tPlural } from "../../shared/language/translate";
import { listed } from "../../shared/words";
import { RoomFit } from "../box/RoomFit";
import { DeviceCount } from "../box/WifiDevices";
import { ActionButton } from "../core/Controls";
import { useLive, useSaved } from "../core/live";
import { capitalised } from "../core/wording/phrases";
import { tableCardsUrl } from "../settings/TableCards";
import { Kibitzers } from "./Kibitzers";
import "./phones.css";
import { roundName, type SessionProps } from "../sessions/currentSession";
import { numberedPhrases } from "../core/wording/numberedPhrases";

const useDevices = (session: SessionProps["session"]) => useLive(session.api.url("/devices")).value;

/**
 * Returns the tables that will soon have no device. A room with no devices at all gives none, since
 * it is being scored on paper.
 */
export function useTablesWithoutDevice(session: SessionProps["session"]): Api["TablesWithout"][] {
  const devices = useDevices(session);
  const inUse = devices && devices.tablets.length + devices.phones.length > 0;
  return inUse && session.tonight ? devices.without.filter((each) => each.soon) : [];
}

export function Phones({ session }: SessionProps) {
  const { phone_log, tables } = session;
  const address = useLive(apiUrl("/console/settings")).value?.address;
  const devices = useDevices(session);
  const highest = Math.max(...session.sections.map((each) => Math.max(...each.table_numbers)));
  return (
    <section class="card stack">
      <h2>{t("Phones and tablets")}</h2>
      <p>
        {devices && coverageInWords(session, devices)}{" "}
        {tRich("Players scan their <link>table card</link>, or open {address}", {
          link: (text) => (
            <a href={tableCardsUrl(highest)} target="_blank" rel="noopener">
              {text}
            </a>
          ),
          address: <b class="address">{address?.replace("http://", "")}</b>,
        })}
      </p>
      <DeviceCount />
      <RoomFit tables={tables} />
      {devices && devices.phones.length > 0 && (
        <PlayersPhones session={session} devices={devices} />
      )}
      {devices && devices.tablets.length > 0 && <Tablets session={session} devices={devices} />}
      <Kibitzers session={session} />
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

type WithDevices = SessionProps & { devices: Api["DeviceOverview"] };

function coverageInWords(session: SessionProps["session"], devices: Api["DeviceOverview"]): string {
  const { tablets, phones, without } = devices;
  if (!tablets.length && !phones.length) return t("No phone or tablet has joined yet.");
  if (!session.cells.length) return "";
  const rounds = without.map((each) => roundName(session, each.round));
  return rounds.length
    ? t("Some tables will have no device in {rounds}.", {
        rounds: numberedPhrases.roundsListed(rounds),
      })
    : t("Every table has a phone or a tablet in every round.");
}

function PlayersPhones({ session, devices }: WithDevices) {
  const saved = useSaved();
  const decide = async ({ id, name }: Api["JoinedPhone"], accept: boolean) => {
    await session.api.post("/devices/{device}", { accept }, { device: id });
    const undo = () => session.api.post("/devices/{device}/restore", null, { device: id });
    saved(
      accept
        ? { text: t("{name}’s phone is accepted.", { name }) }
        : { text: t("{name}’s phone is removed.", { name }), undo },
    );
  };
  const ofPair = (id: string | null) => devices.phones.filter((each) => each.pair === id);
  const without = session.pairs.filter(({ id }) => !ofPair(id).length);
  const total = session.pairs.length;
  const row = (label: string) => (phone: Api["JoinedPhone"]) => (
    <li key={phone.id} class="stack">
      <p>
        {richLabelled(<b>{capitalised(label)}</b>, phone.name)}
        {phone.trust !== "vouched" && (
          <span class="quiet">, {tContext("a phone", "not yet accepted")}</span>
        )}
      </p>
      <div class="buttons">
        {phone.trust !== "vouched" && (
          <ActionButton run={() => decide(phone, true)}>{t("Accept")}</ActionButton>
        )}
        <ActionButton danger run={() => decide(phone, false)}>
          {t("Remove")}
        </ActionButton>
      </div>
    </li>
  );
  return (
    <details>
      <summary>
        <u>
          {session.kind.seated.key === "player"
            ? tPlural(
                "{count} of {total} players has a phone",
                "{count} of {total} players have a phone",
                total - without.length,
                { total },
              )
            : tPlural(
                "{count} of {total} pairs has a phone",
                "{count} of {total} pairs have a phone",
                total - without.length,
                { total },
              )}
        </u>
      </summary>
      <div class="stack">
        {without.length > 0 && (
          <p>
            {t("No phone: {entrants}.", { entrants: without.map((each) => each.label).join(", ") })}
          </p>
        )}
        <ul class="joined-phones">
          {session.pairs.map(({ id, label }) => ofPair(id).map(row(label)))}
          {ofPair(null).map(row(t("No seat")))}
        </ul>
      </div>
    </details>
  );
}

function Tablets({ session, devices: { tablets } }: WithDevices) {
  const saved = useSaved();
  const free = async (table: number) => {
    await session.api.post("/tables/{table}/free", null, { table });
    saved({
      text: t("Table {table} is free for another device.", { table }),
      undo: () => session.api.post("/tables/{table}/restore", null, { table }),
    });
  };
  return (
    <details>
      <summary>
        <u>
          {tPlural(
            "Table {numbers} has a tablet",
            "Tables {numbers} have a tablet",
            tablets.length,
            { numbers: listed(tablets) },
          )}
        </u>
      </summary>
      <div class="buttons">
        {tablets.map((table) => (
          <ActionButton key={table} danger run={() => free(table)}>
            {/* Translators: A button, which releases the table from its tablet. */}
            {t("Free table {table}", { table })}
          </ActionButton>
        ))}
      </div>
    </details>
  );
}
