/** How many devices the Wi-Fi has, against how many it can take. */
import type { Api } from "../../shared/api";
import { plural } from "../../shared/words";
import { href } from "../route";
import { useBox } from "./context";

export const connected = ({ devices, limit }: Api["Wifi"]) =>
  limit ? `${devices} of ${limit}` : String(devices);

export function DeviceCount() {
  const wifi = useBox()?.hardware?.wifi;
  return wifi ? (
    <p>
      <a href={href("box", "wifi")}>Devices on the Wi-Fi</a>: <b>{connected(wifi)}</b>
    </p>
  ) : null;
}

/** A room needs a phone at each table, and one for the director. */
export function TooManyTables({ tables }: { tables: number }) {
  const limit = useBox()?.hardware?.wifi.limit;
  const needed = Math.ceil(tables) + 1;
  return limit && needed > limit ? (
    <p class="notice" role="status">
      <b>The Wi-Fi takes about {plural(limit, "device")}</b>, and this room needs {needed}, counting
      yours. Add <a href={href("box", "wifi")}>an adapter or an access point</a>, or have{" "}
      {plural(needed - limit, "table")} score on paper for you to enter.
    </p>
  ) : null;
}
