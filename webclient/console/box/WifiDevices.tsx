/** Who is on the box's Wi-Fi, and who has been turned away from it. */
import type { Api } from "../../shared/api";
import { numbered, plural } from "../../shared/words";
import { useLive } from "../live";
import { href } from "../route";
import { BOX, useBox } from "./context";

type Device = Api["WifiDevice"];

const useReport = () => useLive<Api["WifiReport"]>(`${BOX}/wifi-devices`).value;

export const connected = ({ devices, limit }: Api["Wifi"]) =>
  limit ? `${devices} of ${limit}` : String(devices);

/** One line, for a session's page. An ordinary computer has none. */
export function DeviceCount() {
  const wifi = useBox()?.hardware?.wifi;
  return wifi ? <Count wifi={wifi} /> : null;
}

function Count({ wifi }: { wifi: Api["Wifi"] }) {
  const turnedAway = useReport()?.turned_away.length;
  return (
    <p>
      <a href={href("box", "wifi")}>Devices on the Wi-Fi</a>: <b>{connected(wifi)}</b>
      {turnedAway ? `, and ${turnedAway} turned away` : ""}
    </p>
  );
}

export function WifiDevices() {
  const report = useReport();
  if (!report) return null;
  const { connected, turned_away, tables_without } = report;
  return (
    <>
      {turned_away.length > 0 && (
        <section class="card stack">
          <h2>Turned away</h2>
          <p class="quiet">
            These gave way in the last ten minutes, to keep a place free for a device that is
            needed. Each can try again within about a minute, and at once if its table needs it.
          </p>
          <DeviceList devices={turned_away} />
        </section>
      )}
      {connected.length > 0 && (
        <section class="card stack">
          <h2>Connected</h2>
          {tables_without.length > 0 && (
            <p>
              Still to connect, for this round or the next: {numbered("table", tables_without)}.
            </p>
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

function purposeOf({ role, table, needed, has_unsent }: Device): string {
  if (has_unsent) return "Has results to send";
  if (!needed) return "Spare";
  return role === "player" && table ? `For table ${table}` : "Needed";
}
