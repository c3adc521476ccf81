/** Reads the room's timer and announcements, and sends commands to the timer. */
import type { Api } from "../../shared/api";
import { useSecondsLeft } from "../../shared/timer/countdown";
import { useLive, useSaved } from "../core/live";
import type { CurrentSession } from "../sessions/currentSession";

export type RoomControls = ReturnType<typeof useRoomControls>;

export function useRoomControls(session: CurrentSession) {
  const saved = useSaved();
  const { value, reload } = useLive(session.api.url("/timer"));
  const { timer, news, ready_made = [] } = value ?? {};
  const left = useSecondsLeft(news?.countdown ?? timer?.countdown, reload);
  const send = (order: Api["TimerCommand"], round?: number | null) =>
    session.api.post("/timer", { order, round, utc_offset: -new Date().getTimezoneOffset() });
  /** Sends a command to the timer. With `text`, it says what was done and offers to undo it. */
  const order = async (what: Api["TimerCommand"], text?: string, round?: number | null) => {
    await send(what, round);
    saved(text ? { text, undo: () => send("undo") } : undefined);
  };
  return { timer, news, ready_made, left, order };
}
