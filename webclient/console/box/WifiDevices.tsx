/** Lists the devices that are on the box's Wi-Fi, and those that were turned away from it. */
import { type Api, apiUrl } from "../../shared/api";
import { numbered, plural } from "../../shared/words";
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
        <section class="card stack">
          <h2>Turned away</h2>
          <p class="quiet">
            These were put off the Wi-Fi in the last ten minutes, to keep a place free for a device
            that is needed. Each may try again within about a minute.
          </p>
          <DeviceList devices={turned_away} />
        </section>
      )}
      {connected.length > 0 && (
        <section class="card stack">
          <h2>Connected</h2>
          {tables_without.length > 0 && (
            <p>Not connected for this round: {numbered("table", tables_without)}.</p>
          )}
          {tables_without_next.length > 0 && (
            <p>Not yet connected for the next round: {numbered("table", tables_without_next)}.</p>
          )}
          <DeviceList devices={connected} />
        </section>
      )}
    </>
  );
}

function DeviceList({ devices }: { devices: Device[] }) {
  const known = devices.filter((each) => each.role !== "unknown" || each.needed);
  const others = devices.length - known.length;
  return (
    <ul class="wifi-devices">
      {known.map((each, index) => (
        <li key={index}>
          <span>{nameOf(each)}</span>
          <span class="quiet">{purposeOf(each)}</span>
        </li>
      ))}
      {others > 0 && (
        <li>
          <span>{plural(others, known.length ? "other device" : "device")}</span>
          <span class="quiet">Not scoring</span>
        </li>
      )}
    </ul>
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
