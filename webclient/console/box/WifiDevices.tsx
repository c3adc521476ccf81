/** Lists the devices that are on the box's Wi-Fi, and those that were turned away from it. */
import { type Api, apiUrl } from "../../shared/api";
import { numbered, plural } from "../../shared/words";
import { type Column, DataTable } from "../core/DataTable";
import { Subheading } from "../core/Heading";
import { useLive } from "../core/live";
import { href } from "../core/route";
import { useBox } from "./context";

type Device = Api["WifiDevice"];

const useWifiReport = () => useLive(apiUrl("/console/box/wifi-devices")).value;

export const deviceCountInWords = ({ devices, limit }: Api["Wifi"]) =>
  limit ? `${devices} of ${limit}` : String(devices);

/** Says how many devices are on the Wi-Fi, for a session's page. It is empty except on a box. */
export function DeviceCount() {
  const wifi = useBox()?.hardware?.wifi;
  return wifi ? <DeviceCountLine wifi={wifi} /> : null;
}

function DeviceCountLine({ wifi }: { wifi: Api["Wifi"] }) {
  const turnedAway = useWifiReport()?.turned_away.length;
  return (
    <p>
      <a href={href("box", "wifi")}>Devices on the Wi-Fi</a>: <b>{deviceCountInWords(wifi)}</b>
      {turnedAway ? `, and ${turnedAway} turned away` : ""}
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
          <Subheading>Turned away</Subheading>
          <p class="quiet">
            These were put off the Wi-Fi in the last ten minutes, to keep a place free for a device
            that is needed. Each may try again within about a minute.
          </p>
          <DeviceList label="Turned away" devices={turned_away} />
        </section>
      )}
      {connected.length > 0 && (
        <section class="stack">
          <Subheading>Connected</Subheading>
          {tables_without.length > 0 && (
            <p>Not connected for this round: {numbered("table", tables_without)}.</p>
          )}
          {tables_without_next.length > 0 && (
            <p>Not yet connected for the next round: {numbered("table", tables_without_next)}.</p>
          )}
          <DeviceList label="Connected" devices={connected} />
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
  { title: "Device", cell: ({ name }) => name, sortBy: ({ name }) => name },
  { title: "Its place", cell: ({ purpose }) => purpose, sortBy: ({ purpose }) => purpose },
];

function DeviceList({ label, devices }: { label: string; devices: Device[] }) {
  const known = devices.filter((each) => each.role !== "unknown" || each.needed);
  const lines = known.map((each) => ({ name: nameOf(each), purpose: purposeOf(each) }));
  const others = devices.length - known.length;
  if (others) {
    lines.push({
      name: plural(others, known.length ? "other device" : "device"),
      purpose: "Not scoring",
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
    director: "Director’s device",
    display: "The display",
    tablet: `Table ${table}’s tablet`,
    player: `${name}’s phone`,
    unknown: "A phone",
  }[role];
}

function purposeOf({ role, table, needed, for_next_round, has_unsent }: Device): string {
  if (has_unsent) return "Has results to send";
  if (!needed) return "Spare";
  if (role !== "player" || !table) return "Needed";
  return for_next_round ? `For table ${table} next` : `For table ${table}`;
}
