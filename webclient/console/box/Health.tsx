/**
 * Shows the computer's version, free space, power and clock, and lets the director switch it off.
 */
import { useState } from "preact/hooks";
import { type Api, apiUrl, post } from "../../shared/api";
import { ActionButton } from "../core/Controls";
import { useSaved } from "../core/live";
import { dateAndTime } from "../core/times";
import { type Hardware, useBox } from "./context";
import { deviceCountInWords } from "./WifiDevices";
import { lastStickInWords } from "../usb/Sticks";

const CLOCK_TOLERANCE_MS = 5 * 60_000;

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

function bytesInWords(bytes: number): string {
  return bytes < 1e9 ? `${Math.round(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

export function Health({ box }: { box: Api["BoxView"] }) {
  const saved = useSaved();
  const { hardware, last_backup } = box;
  const setClock = () =>
    post("/console/box/clock", { milliseconds: Date.now() }).then(() => saved());
  return (
    <>
      {hardware && Math.abs(Date.parse(box.time) - Date.now()) > CLOCK_TOLERANCE_MS && (
        <div class="notice stack">
          <p>The box’s clock does not agree with this device’s.</p>
          <ActionButton run={setClock}>
            Set it to {dateAndTime(new Date().toISOString())}
          </ActionButton>
        </div>
      )}
      <dl class="card facts">
        <dt>Version</dt>
        <dd>Trickbox {box.version}</dd>
        <dt>Free space</dt>
        <dd>{bytesInWords(box.free_bytes)}</dd>
        <dt>Last backup</dt>
        <dd>{last_backup ? dateAndTime(last_backup.made) : "None yet"}</dd>
        {hardware && <HardwareFacts hardware={hardware} time={box.time} />}
      </dl>
      {hardware && (
        <div class="buttons">
          <PowerOff />
        </div>
      )}
      <div class="buttons">
        <a class="button" href={apiUrl("/console/box/diagnostics.json")} download>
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
      <dd>{last_stick ? lastStickInWords(last_stick) : "None yet"}</dd>
      <dt>Devices</dt>
      <dd>{deviceCountInWords(wifi)}</dd>
      <dt>Temperature</dt>
      <dd>{temperature == null ? "Not known" : `${Math.round(temperature)} °C`}</dd>
      <dt>Power supply</dt>
      <dd>{under_voltage == null ? "Not known" : power}</dd>
      <dt>Clock</dt>
      <dd>{dateAndTime(time)}</dd>
      <dt>Light</dt>
      <dd>{LIGHTS[hardware.light]}</dd>
      <dt>Model</dt>
      <dd>{hardware.model || "Not known"}</dd>
    </>
  );
}

/** Switches the box off. It asks first, since nothing on the console can switch it on again. */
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
        <ActionButton primary run={() => post("/console/box/power-off").then(() => saved())}>
          Switch off now
        </ActionButton>
        <button onClick={() => setAsking(false)}>Leave it on</button>
      </div>
    </div>
  );
}
