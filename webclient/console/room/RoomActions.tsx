/** Offers the next step of a session in play, at the foot of its first screen. */
import { Flag, LifeBuoy } from "lucide-preact";
import { ActionBar } from "../core/Controls";
import { type CurrentSession, resultCounts, type SessionProps } from "../sessions/currentSession";
import type { RoomControls } from "./controls";
import { StartOrPause } from "./RoomCard";

export function isReadyToFinish(session: CurrentSession): boolean {
  const { entered, due } = resultCounts(session);
  const allPlanned = session.sections.every((each) => each.movement);
  return !session.closed && entered > 0 && entered === due && allPlanned;
}

/** Other kinds of event have a next step of their own, such as a draw. */
const followsMovement = ({ closed, kind, sections }: CurrentSession) =>
  !closed && kind.roomScreen === "sections" && sections.some((each) => each.movement);

/** Whether the next step is to start the timer. */
export function startsTimer(session: CurrentSession, { timer }: RoomControls): boolean {
  const isWaiting = Boolean(timer && !timer.countdown.running && timer.stage !== "over");
  const allPlanned = session.sections.every((each) => each.movement);
  return (
    session.tonight &&
    followsMovement(session) &&
    allPlanned &&
    isWaiting &&
    !isReadyToFinish(session)
  );
}

export function RoomActions({ session, controls }: SessionProps & { controls: RoomControls }) {
  if (!followsMovement(session) && !isReadyToFinish(session)) return null;
  return (
    <ActionBar>
      {isReadyToFinish(session) && (
        <a class="button primary" href={session.link("finish")}>
          <Flag /> Finish the session
        </a>
      )}
      {controls.timer && startsTimer(session, controls) && (
        <StartOrPause controls={controls} timer={controls.timer} primary />
      )}
      {followsMovement(session) && (
        <a class="button" href={session.link("mishap")}>
          <LifeBuoy /> Mishap at a table
        </a>
      )}
    </ActionBar>
  );
}
