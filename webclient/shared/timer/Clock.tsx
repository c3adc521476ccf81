/** Shows the round timer in large figures, and sounds its chimes. */
import { useEffect, useRef, useState } from "preact/hooks";
import { type Countdown, isWarning, minutesAndSeconds } from "./countdown";
import { t } from "../language/translate";
import { playNote } from "../sound";

const WARNING_PITCHES = [880];
const TIME_UP_PITCHES = [784, 659, 523];

const chime = (pitches: number[]) =>
  pitches.forEach((pitch, index) => playNote(pitch, { lasts: 1.6, after: index / 2, volume: 0.6 }));

interface Props {
  countdown: Countdown;
  left: number;
}

export function Clock({ countdown, left }: Props) {
  const warning = isWarning(countdown, left);
  return (
    <div class={warning ? "clock warning" : "clock"} role="timer">
      <span>{countdown.label}</span>
      <b>{minutesAndSeconds(left)}</b>
      {warning && left > 0 && <span>{t("Please do not start another board")}</span>}
    </div>
  );
}

/**
 * A button that turns the chimes on or off. They start off, since no browser makes a sound before a
 * tap.
 */
export function ChimesButton({ countdown, left }: Partial<Props> & { left: number }) {
  const [on, setOn] = useState(false);
  const last = useRef({ left, running: false });
  const { running = false, warning = 0 } = countdown ?? {};
  useEffect(() => {
    const before = last.current;
    last.current = { left, running };
    if (!on || !before.running || !before.left) return;
    // The server may have begun the next round a moment before this screen reached zero.
    const nextRoundBegan = before.left <= 2 && left > before.left + 60;
    if (nextRoundBegan || (!left && before.left <= 60)) chime(TIME_UP_PITCHES);
    else if (left && left <= warning && before.left > warning) chime(WARNING_PITCHES);
  }, [on, left, running, warning]);
  const toggle = () => {
    if (!on) chime(WARNING_PITCHES);
    setOn(!on);
  };
  return <button onClick={toggle}>{on ? t("Turn the sound off") : t("Turn the sound on")}</button>;
}
