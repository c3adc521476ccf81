/** Shows the state of the timer, the Wi-Fi and the USB stick, in the top bar of every screen. */
import { type LucideIcon, Pause, Timer, Usb, Wifi, WifiOff } from "lucide-preact";
import { useContext } from "preact/hooks";
import { type Api, apiUrl } from "../../shared/api";
import { isWarning, minutesAndSeconds, useSecondsLeft } from "../../shared/timer/countdown";
import { t, tContext, tPlural } from "../../shared/language/translate";
import { type Hardware, useBox } from "../box/context";
import { useLive } from "../core/live";
import { href } from "../core/route";
import { SessionOnScreenContext } from "../core/sessionOnScreen";
import { useRecentSessions } from "../sessions/recentSessions";
import { stickFailed } from "../usb/Sticks";

export function StatusChips() {
  const hardware = useBox()?.hardware;
  const onScreen = useContext(SessionOnScreenContext).session?.id;
  const inPlay = useRecentSessions().value?.filter((each) => each.tonight && !each.closed) ?? [];
  const timed = inPlay.find(({ id }) => id === onScreen) ?? inPlay[0];
  return (
    <div class="chips">
      {timed && <TimerChip key={timed.id} session={timed.id} />}
      {hardware && <WifiChip wifi={hardware.wifi} />}
      {hardware && <StickChip hardware={hardware} />}
    </div>
  );
}

interface ChipProps {
  to: string;
  icon: LucideIcon;
  look?: "good" | "warn" | "bad" | "off";
  /** The whole state in words. A phone has room to show only `brief`. */
  text: string;
  brief?: string;
}

function Chip({ to, icon: Icon, look, text, brief }: ChipProps) {
  return (
    <a class={`chip ${look ?? ""}`} href={to}>
      <Icon />
      {brief && (
        <span class="brief" aria-hidden="true">
          {brief}
        </span>
      )}
      <span class="full">{text}</span>
    </a>
  );
}

function TimerChip({ session }: { session: string }) {
  const { value, reload } = useLive(apiUrl("/console/sessions/{session}/timer", { session }));
  const timer = value?.timer;
  const left = useSecondsLeft(timer?.countdown, reload);
  if (!timer) return null;
  const { countdown, stage, round } = timer;
  const to = href("tonight", session, "timer");
  if (stage === "over") return <Chip to={to} icon={Timer} look="off" text={t("Timer ended")} />;
  const time = minutesAndSeconds(left);
  const what = stage === "tea" ? tContext("tea break", "Tea") : t("Round {round}", { round });
  // Translators: The timer is paused with this much time left, such as "12:30".
  const stopped = t("{time}, stopped", { time });
  if (!countdown.running)
    return <Chip to={to} icon={Pause} look="off" text={`${what} · ${stopped}`} brief={time} />;
  const look = isWarning(countdown, left) ? "warn" : undefined;
  return <Chip to={to} icon={Timer} look={look} text={`${what} · ${time}`} brief={time} />;
}

function WifiChip({ wifi: { state, external, devices, limit } }: { wifi: Api["Wifi"] }) {
  const to = href("box", "wifi");
  if (state === "down" && !external)
    return <Chip to={to} icon={WifiOff} look="bad" text={t("Wi-Fi is down")} brief="!" />;
  if (state === "starting" && !external)
    return <Chip to={to} icon={Wifi} look="off" text={t("Wi-Fi is starting")} />;
  const look = limit && devices >= limit ? "warn" : undefined;
  // Translators: The number of phones and other devices. Keep it short.
  const text = tPlural("{count} on Wi-Fi", "{count} on Wi-Fi", devices);
  return <Chip to={to} icon={Wifi} look={look} text={text} brief={`${devices}`} />;
}

function StickChip({ hardware: { sticks, pulled_out } }: { hardware: Hardware }) {
  const chip = { to: href("box", "stick"), icon: Usb };
  if (sticks.some(({ visit }) => visit.state === "writing"))
    return <Chip {...chip} look="warn" text={t("Stick: writing")} brief="…" />;
  if (pulled_out || sticks.some(({ visit }) => stickFailed(visit)))
    return <Chip {...chip} look="bad" text={t("Stick: trouble")} brief="!" />;
  if (sticks.length) return <Chip {...chip} look="good" text={t("Stick: written")} brief="✓" />;
  return <Chip {...chip} look="off" text={t("No stick")} />;
}
