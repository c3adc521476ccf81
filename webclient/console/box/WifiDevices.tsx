/** Lists the devices that are on the box's Wi-Fi, and those that were turned away from it. */
import type { ComponentChildren } from "preact";
import { type Api, apiUrl } from "../../shared/api";
import { tRich, tRichPlural } from "../../shared/language/rich";
import { t, tContext, tPlural } from "../../shared/language/translate";
import { type Column, DataTable } from "../core/DataTable";
import { Subheading } from "../core/Heading";
import { useLive } from "../core/live";
import { href } from "../core/route";
import { useBox } from "./context";
import { numberedPhrases } from "../core/wording/numberedPhrases";

type Device = Api["WifiDevice"];

const useWifiReport = () => useLive(apiUrl("/console/box/wifi-devices")).value;

export const deviceCountInWords = ({ devices, limit }: Api["Wifi"]) =>
  // Translators: How many devices are on the Wi-Fi, and the most that it takes.
  limit ? t("{devices} of {limit}", { devices, limit }) : String(devices);

/** Says how many devices are on the Wi-Fi, for a session's page. It is empty except on a box. */
export function DeviceCount() {
  const wifi = useBox()?.hardware?.wifi;
  return wifi ? <DeviceCountLine wifi={wifi} /> : null;
}

function DeviceCountLine({ wifi }: { wifi: Api["Wifi"] }) {
  const turnedAway = useWifiReport()?.turned_away.length;
  const parts = {
    devices: deviceCountInWords(wifi),
    link: (text: ComponentChildren) => <a href={href("box", "wifi")}>{text}</a>,
  };
  return (
    <p>
      {turnedAway
        ? // Translators: {devices} is "5" or "5 of 6". {count} counts devices too.
          tRichPlural(
            "<link>Devices on the Wi-Fi</link>: <b>{devices}</b>, and {count} turned away",
            "<link>Devices on the Wi-Fi</link>: <b>{devices}</b>, and {count} turned away",
            turnedAway,
            parts,
          )
        : tRich("<link>Devices on the Wi-Fi</link>: <b>{devices}</b>", parts)}
    </p>
  );
}

export function WifiDevices() {
  const report = useWifiReport();
  if (!report) return null;
  const { connected, turned_away, tables_without, tables_without_next } = report;
  return (
    <>
      {turned_away.length > 0 && (
        <section class="stack">
          <Subheading>{t("Turned away")}</Subheading>
          <p class="quiet">
            {t(
              "These were put off the Wi-Fi in the last ten minutes, to keep a place free for a device that is needed. Each may try again within about a minute.",
            )}
          </p>
          <DeviceList label={t("Turned away")} devices={turned_away} />
        </section>
      )}
      {connected.length > 0 && (
        <section class="stack">
          <Subheading>{t("Connected")}</Subheading>
          {tables_without.length > 0 && (
            <p>
              {/* Translators: {tables} is "table 4" or "tables 4 and 5". */}
              {t("Not connected for this round: {tables}.", {
                tables: numberedPhrases.tablesListed(tables_without),
              })}
            </p>
          )}
          {tables_without_next.length > 0 && (
            <p>
              {/* Translators: {tables} is "table 4" or "tables 4 and 5". */}
              {t("Not yet connected for the next round: {tables}.", {
                tables: numberedPhrases.tablesListed(tables_without_next),
              })}
            </p>
          )}
          <DeviceList label={t("Connected")} devices={connected} />
        </section>
      )}
    </>
  );
}

interface Line {
  name: string;
  purpose: string;
}

const COLUMNS: Column<Line>[] = [
  { title: t("Device"), cell: ({ name }) => name, sortBy: ({ name }) => name },
  {
    title: tContext("device on the Wi-Fi", "Its place"),
    cell: ({ purpose }) => purpose,
    sortBy: ({ purpose }) => purpose,
  },
];

function DeviceList({ label, devices }: { label: string; devices: Device[] }) {
  const known = devices.filter((each) => each.role !== "unknown" || each.needed);
  const lines = known.map((each) => ({ name: nameOf(each), purpose: purposeOf(each) }));
  const others = devices.length - known.length;
  if (others) {
    lines.push({
      name: known.length
        ? tPlural("{count} other device", "{count} other devices", others)
        : tPlural("{count} device", "{count} devices", others),
      purpose: t("Not scoring"),
    });
  }
  return (
    <DataTable
      label={label}
      rows={lines}
      columns={COLUMNS}
      rowKey={(line) => lines.indexOf(line)}
    />
  );
}

function nameOf({ role, name, table }: Device): string {
  return {
    director: t("Director’s device"),
    display: t("The display"),
    tablet: t("Table {table}’s tablet", { table: table ?? "" }),
    player: t("{name}’s phone", { name: name ?? "" }),
    unknown: t("A phone"),
  }[role];
}

function purposeOf({ role, table, needed, for_next_round, has_unsent }: Device): string {
  if (has_unsent) return t("Has results to send");
  if (!needed) return tContext("device on the Wi-Fi", "Spare");
  if (role !== "player" || !table) return tContext("device on the Wi-Fi", "Needed");
  return for_next_round
    ? // Translators: The device will score that table in the next round.
      t("For table {table} next", { table })
    : t("For table {table}", { table });
}
