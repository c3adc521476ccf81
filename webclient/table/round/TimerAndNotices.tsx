/** The timer and the director's announcements. */
import { isWarning, minutesAndSeconds, useSecondsLeft } from "../../shared/countdown";
import { words } from "../../shared/words";
import { Stored } from "../../shared/storage";
import { link, sync } from "../state/sync";

const read = new Stored("announcement", "");

/** `brief` in the header, where a board leaves no room for more. */
export function TimeLeft({ brief, round }: { brief?: boolean; round?: number }) {
  const countdown = link.fresh ? link.view?.news?.countdown : undefined;
  const left = useSecondsLeft(countdown, sync);
  if (!countdown || !link.online) return null;
  // A table that is ahead of the timer, or behind it, has its own round in the header.
  const { label, round: timed } = countdown;
  const said = round && timed && timed !== round ? words.clockOfRound(timed) : label;
  return (
    <span class={isWarning(countdown, left) ? "clock warning" : "clock"} role="timer">
      {!brief && `${said} `}
      <b>{minutesAndSeconds(left)}</b>
    </span>
  );
}

export function Announcement() {
  const said = link.view?.news?.announcement ?? "";
  // Once it is withdrawn or replaced, the same words would be news again.
  if (read.get() && read.get() !== said) read.set("");
  return said && said !== read.get() ? (
    <p class="notice announcement" role="status">
      <button onClick={() => read.set(said)}>{words.seen}</button>
      <b>{words.fromDirector}</b> {said}
    </p>
  ) : null;
}
