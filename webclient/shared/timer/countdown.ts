/**
 * Counts down from the time left that the server last sent, so that no device's clock need be
 * right.
 */
import { useEffect, useState } from "preact/hooks";
import type { Api } from "../api";

export type Countdown = Api["Countdown"];

const receivedAt = new WeakMap<Countdown, number>();

function secondsLeft(countdown: Countdown): number {
  if (!receivedAt.has(countdown)) receivedAt.set(countdown, Date.now());
  const passed = countdown.running
    ? (Date.now() - (receivedAt.get(countdown) as number)) / 1000
    : 0;
  return Math.max(0, countdown.left - passed);
}

/** Returns the whole seconds left, and redraws as each passes. At zero it calls `expired`. */
export function useSecondsLeft(countdown: Countdown | null | undefined, expired: () => unknown) {
  const [, tick] = useState(0);
  const left = countdown ? secondsLeft(countdown) : 0;
  const counting = countdown?.running;
  useEffect(() => {
    if (!counting || !left) return;
    const timer = setTimeout(() => tick((count) => count + 1), 1000 * (left % 1) + 20);
    return () => clearTimeout(timer);
  });
  const over = counting && !left;
  useEffect(() => {
    if (over) expired();
  }, [over, countdown, expired]);
  return Math.ceil(left);
}

export const minutesAndSeconds = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export const isWarning = ({ warning = 0 }: Countdown, left: number) => left <= warning;
