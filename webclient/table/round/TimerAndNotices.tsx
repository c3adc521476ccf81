/** Shows the round timer and the director's announcements. */
import { isWarning, minutesAndSeconds, useSecondsLeft } from "../../shared/timer/countdown";
import { t } from "../../shared/language/translate";
import { Stored } from "../../shared/storage";
import { connection, sync } from "../state/sync";
import { words } from "../words";

const dismissedAnnouncement = new Stored("announcement", "");

/** Shows the time left. `brief` leaves out the label, to fit in the header beside a board. */
export function TimeLeft({ brief, round }: { brief?: boolean; round?: number }) {
  const countdown = connection.fresh ? connection.view?.news?.countdown : undefined;
  const left = useSecondsLeft(countdown, sync);
  if (!countdown || !connection.online) return null;
  // The label names the timer's round when that differs from the table's own.
  const { label, round: timed } = countdown;
  const text =
    round && timed && timed !== round ? t("Room’s clock (round {round})", { round: timed }) : label;
  return (
    <span class={isWarning(countdown, left) ? "clock warning" : "clock"} role="timer">
      {!brief && `${text} `}
      <b>{minutesAndSeconds(left)}</b>
    </span>
  );
}

export function Announcement() {
  const text = connection.view?.news?.announcement ?? "";
  // Once an announcement is withdrawn or replaced, the same words count as a new one.
  if (dismissedAnnouncement.get() && dismissedAnnouncement.get() !== text)
    dismissedAnnouncement.set("");
  return text && text !== dismissedAnnouncement.get() ? (
    <p class="notice announcement" role="status">
      <button onClick={() => dismissedAnnouncement.set(text)}>{words.seen}</button>
      {/* Translators: This comes before an announcement from the director. */}
      <b>{t("Director:")}</b> {text}
    </p>
  ) : null;
}
