/**
 * Shows the computer's version, free space, power and clock, and lets the director switch it off.
 */
import { Download, Power } from "lucide-preact";
import { useState } from "preact/hooks";
import { type Api, apiUrl, post } from "../../shared/api";
import { ActionButton } from "../core/Controls";
import { Subheading } from "../core/Heading";
import { useSaved } from "../core/live";
import { href } from "../core/route";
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
          <div class="buttons">
            <ActionButton primary run={setClock}>
              Set it to {dateAndTime(new Date().toISOString())}
            </ActionButton>
          </div>
        </div>
      )}
      <div class="columns">
        <section class="card stack">
          <Subheading>At a glance</Subheading>
          <dl class="facts">
            <dt>Version</dt>
            <dd>Trickbox {box.version}</dd>
            <dt>Free space</dt>
            <dd>{bytesInWords(box.free_bytes)}</dd>
            <dt>Last backup</dt>
            <dd>
              <a href={href("box", "backups")}>
                {last_backup ? dateAndTime(last_backup.made) : "None yet"}
              </a>
            </dd>
            {hardware && <HardwareFacts hardware={hardware} time={box.time} />}
          </dl>
        </section>
        <div class="stack">
          {hardware && (
            <section class="card stack">
              <Subheading>Before you unplug it</Subheading>
              <div class="buttons">
                <PowerOff />
              </div>
            </section>
          )}
          <section class="card stack">
            <Subheading>If something is wrong</Subheading>
            <p>The diagnostics are for whoever helps you. They hold no names or results.</p>
            <div class="buttons">
              <a class="button" href={apiUrl("/console/box/diagnostics.json")} download>
                <Download /> Download diagnostics
              </a>
            </div>
          </section>
        </div>
      </div>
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
  if (!asking)
    return (
      <button class="danger" onClick={() => setAsking(true)}>
        <Power /> Switch the box off
      </button>
    );
  return (
    <div class="notice stack">
      <p>The Wi-Fi will stop. To start the box again, unplug it and plug it in.</p>
      <div class="buttons">
        <ActionButton primary danger run={() => post("/console/box/power-off").then(() => saved())}>
          Switch off now
        </ActionButton>
        <button onClick={() => setAsking(false)}>Leave it on</button>
      </div>
    </div>
  );
}
