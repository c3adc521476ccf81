/**
 * Shows the computer's version, free space, power and clock, and lets the director switch it off.
 */
import { Download, Power } from "lucide-preact";
import { useState } from "preact/hooks";
import { type Api, apiUrl, post } from "../../shared/api";
import { localFigure, t, tContext } from "../../shared/language/translate";
import { ActionButton } from "../core/Controls";
import { Subheading } from "../core/Heading";
import { useSaved } from "../core/live";
import { href } from "../core/route";
import { dateAndTime } from "../core/wording/times";
import { type Hardware, useBox } from "./context";
import { deviceCountInWords } from "./WifiDevices";
import { lastStickInWords } from "../usb/Sticks";

const CLOCK_TOLERANCE_MS = 5 * 60_000;

const LIGHTS: Record<Api["Light"], string> = {
  starting: t("Slow blinking: starting"),
  ready: t("One flash: ready"),
  in_play: t("Two flashes: a session is in play"),
  writing: t("Flickering: writing"),
  safe: t("Steady: the stick is safe to remove"),
  safe_in_play: t("Steady with two winks: safe to remove, but the session is unfinished"),
  safe_unwritten: t("Steady with four winks: safe to remove, but it was given no results"),
  fault: t("Three long flashes: a fault"),
};

function bytesInWords(bytes: number): string {
  return bytes < 1e9
    ? t("{size} MB", { size: Math.round(bytes / 1e6) })
    : t("{size} GB", { size: localFigure((bytes / 1e9).toFixed(1)) });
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
          <p>{t("The box’s clock does not agree with this device’s.")}</p>
          <div class="buttons">
            <ActionButton primary run={setClock}>
              {t("Set it to {time}", { time: dateAndTime(new Date().toISOString()) })}
            </ActionButton>
          </div>
        </div>
      )}
      <div class="columns">
        <section class="card stack">
          <Subheading>{t("At a glance")}</Subheading>
          <dl class="facts">
            <dt>{t("Version")}</dt>
            <dd>Trickbox {box.version}</dd>
            <dt>{t("Free space")}</dt>
            <dd>{bytesInWords(box.free_bytes)}</dd>
            <dt>{t("Last backup")}</dt>
            <dd>
              <a href={href("box", "backups")}>
                {last_backup ? dateAndTime(last_backup.made) : t("None yet")}
              </a>
            </dd>
            {hardware && <HardwareFacts hardware={hardware} time={box.time} />}
          </dl>
        </section>
        <div class="stack">
          {hardware && (
            <section class="card stack">
              <Subheading>{t("Before you unplug it")}</Subheading>
              <div class="buttons">
                <PowerOff />
              </div>
            </section>
          )}
          <section class="card stack">
            <Subheading>{t("If something is wrong")}</Subheading>
            <p>{t("The diagnostics are for whoever helps you. They hold no names or results.")}</p>
            <div class="buttons">
              <a class="button" href={apiUrl("/console/box/diagnostics.json")} download>
                <Download /> {t("Download diagnostics")}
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
  const power = under_voltage
    ? t("Too weak: use the official one")
    : tContext("power supply", "Good");
  return (
    <>
      <dt>{t("Last stick")}</dt>
      <dd>{last_stick ? lastStickInWords(last_stick) : t("None yet")}</dd>
      <dt>{t("Devices")}</dt>
      <dd>{deviceCountInWords(wifi)}</dd>
      <dt>{t("Temperature")}</dt>
      <dd>{temperature == null ? t("Not known") : `${Math.round(temperature)} °C`}</dd>
      <dt>{t("Power supply")}</dt>
      <dd>{under_voltage == null ? t("Not known") : power}</dd>
      <dt>{tContext("time of day", "Clock")}</dt>
      <dd>{dateAndTime(time)}</dd>
      <dt>{tContext("the box's lamp", "Light")}</dt>
      <dd>{LIGHTS[hardware.light]}</dd>
      <dt>{t("Model")}</dt>
      <dd>{hardware.model || t("Not known")}</dd>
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
        <Power /> {t("Switch the box off")}
      </button>
    );
  return (
    <div class="notice stack">
      <p>{t("The Wi-Fi will stop. To start the box again, unplug it and plug it in.")}</p>
      <div class="buttons">
        <ActionButton primary danger run={() => post("/console/box/power-off").then(() => saved())}>
          {t("Switch off now")}
        </ActionButton>
        <button onClick={() => setAsking(false)}>{t("Leave it on")}</button>
      </div>
    </div>
  );
}
