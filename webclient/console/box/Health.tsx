/** How the computer is doing, and switching it off. */
import { useState } from "preact/hooks";
import { type Api, post } from "../../shared/api";
import { Action } from "../core/Controls";
import { useSaved } from "../core/live";
import { moment } from "../core/times";
import { BOX, type Hardware, useBox } from "./context";
import { connected } from "./WifiDevices";
import { lastStick } from "../usb/Sticks";

const CLOSE_ENOUGH = 5 * 60_000;

const LIGHTS: Record<Api["Light"], string> = {
  starting: "Slow blinking: starting",
  ready: "One flash: ready",
  in_play: "Two flashes: a session is in play",
  writing: "Flickering: writing",
  safe: "Steady: the stick is safe to remove",
  safe_in_play: "Steady with two winks: safe to remove, but the session is unfinished",
  safe_unwritten: "Steady with four winks: safe to remove, but it was given no results",
  fault: "Three long flashes: a fault",
};

function size(bytes: number): string {
  return bytes < 1e9 ? `${Math.round(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

export function Health({ box }: { box: Api["BoxView"] }) {
  const saved = useSaved();
  const { hardware, last_backup } = box;
  const setClock = () => post(`${BOX}/clock`, { milliseconds: Date.now() }).then(() => saved());
  return (
    <>
      {hardware && Math.abs(Date.parse(box.time) - Date.now()) > CLOSE_ENOUGH && (
        <div class="notice stack">
          <p>The box’s clock does not agree with this device’s.</p>
          <Action run={setClock}>Set it to {moment(new Date().toISOString())}</Action>
        </div>
      )}
      <dl class="card facts">
        <dt>Version</dt>
        <dd>Trickbox {box.version}</dd>
        <dt>Free space</dt>
        <dd>{size(box.free_bytes)}</dd>
        <dt>Last backup</dt>
        <dd>{last_backup ? moment(last_backup.made) : "None yet"}</dd>
        {hardware && <HardwareFacts hardware={hardware} time={box.time} />}
      </dl>
      {hardware && (
        <div class="buttons">
          <PowerOff />
        </div>
      )}
      <div class="buttons">
        <a class="button" href={`/api/v1${BOX}/diagnostics.json`} download>
          Download diagnostics
        </a>
      </div>
      <p class="quiet">The diagnostics are for whoever helps you. They hold no names or results.</p>
    </>
  );
}

function HardwareFacts({ hardware, time }: { hardware: Hardware; time: string }) {
  const { last_stick, temperature, under_voltage, wifi } = hardware;
  const power = under_voltage ? "Too weak: use the official one" : "Good";
  return (
    <>
      <dt>Last stick</dt>
      <dd>{last_stick ? lastStick(last_stick) : "None yet"}</dd>
      <dt>Devices</dt>
      <dd>{connected(wifi)}</dd>
      <dt>Temperature</dt>
      <dd>{temperature == null ? "Not known" : `${Math.round(temperature)} °C`}</dd>
      <dt>Power supply</dt>
      <dd>{under_voltage == null ? "Not known" : power}</dd>
      <dt>Clock</dt>
      <dd>{moment(time)}</dd>
      <dt>Light</dt>
      <dd>{LIGHTS[hardware.light]}</dd>
      <dt>Model</dt>
      <dd>{hardware.model || "Not known"}</dd>
    </>
  );
}

/** Asks first, since nothing on the console can switch it on again. */
export function PowerOff() {
  const saved = useSaved();
  const [asking, setAsking] = useState(false);
  const hardware = useBox()?.hardware;
  if (!hardware) return null;
  if (!asking) return <button onClick={() => setAsking(true)}>Switch the box off</button>;
  return (
    <div class="notice stack">
      <p>The Wi-Fi will stop. To start the box again, unplug it and plug it in.</p>
      <div class="buttons">
        <Action primary run={() => post(`${BOX}/power-off`).then(() => saved())}>
          Switch off now
        </Action>
        <button onClick={() => setAsking(false)}>Leave it on</button>
      </div>
    </div>
  );
}
