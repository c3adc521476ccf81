/**
 * Says whether the box's Wi-Fi takes enough devices for a room of this size, and what to do if not.
 */
import type { Api } from "../../shared/api";
import { plural } from "../../shared/words";
import { href } from "../core/route";
import { useBox } from "./context";

/** The director's device and the display each need a place on the Wi-Fi too. */
const NON_TABLE_DEVICES = 2;

export function RoomFit({ tables }: { tables: number }) {
  const wifi = useBox()?.hardware?.wifi;
  const sentence = wifi && wifi.state !== "starting" && capacityVerdict(wifi, tables);
  return sentence ? (
    <p class={sentence.fits ? "quiet" : "notice"} role="status">
      <b>{sentence.verdict}:</b> {sentence.reason}
    </p>
  ) : null;
}

function capacityVerdict({ limit, external, radios }: Api["Wifi"], tables: number) {
  const forTables = Math.floor(tables); // The pair at a half table has nothing to score.
  const forPairs = 2 * tables + NON_TABLE_DEVICES;
  const an = radios.some((each) => each.kind === "usb") ? "another" : "an";
  const addAnAdapter = <a href={href("box", "wifi")}>add {an} adapter</a>;
  const working = radios.filter((each) => each.state === "up");
  const places = limit ?? working.reduce((sum, each) => sum + each.limit, 0);
  const takes = `the Wi-Fi takes ${limit ? "" : "more than "}${plural(places, "device")}`;
  if (places >= forPairs) {
    const reason = `${takes}, which is enough for a phone for every pair.`;
    return { fits: true, verdict: "This room fits", reason };
  }
  if (external && !limit) {
    const reason = `a phone for every pair needs it to take ${plural(forPairs - places, "device")}.`;
    return { fits: true, verdict: "This room fits if the access point does its share", reason };
  }
  if (!places) return null; // An alert says that the Wi-Fi is not working.
  if (places >= forTables + NON_TABLE_DEVICES) {
    const reason = (
      <>
        {takes}, so some other phones will be put off it unless you {addAnAdapter}.
      </>
    );
    return { fits: true, verdict: "This room fits with one phone a table", reason };
  }
  if (places > forTables) {
    const reason = (
      <>
        {takes}, which is yours and one phone a table, with no display, so ask everybody else to
        switch Wi-Fi off, or {addAnAdapter}.
      </>
    );
    return { fits: false, verdict: "This room only just fits", reason };
  }
  const reason = (
    <>
      {takes}, counting yours, so {addAnAdapter}, or use one phone a table and have{" "}
      {plural(forTables + 1 - places, "table")} score on paper.
    </>
  );
  return { fits: false, verdict: "This room does not fit", reason };
}
