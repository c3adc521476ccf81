/** Shows the round timer and the current announcement on a session's first screen. */
import { Pause, Play } from "lucide-preact";
import type { Api } from "../../shared/api";
import { Clock } from "../../shared/timer/Clock";
import { t } from "../../shared/language/translate";
import { ActionButton } from "../core/Controls";
import type { SessionProps } from "../sessions/currentSession";
import { timeOfDay } from "../core/wording/times";
import type { RoomControls } from "./controls";

interface CardProps extends SessionProps {
  controls: RoomControls;
  /** The button that starts the timer is the screen's main action, and so is not on this card. */
  startsElsewhere: boolean;
}

export function RoomCard({ session, controls, startsElsewhere }: CardProps) {
  const { timer, news } = controls;
  if (!news) return null;
  return (
    <section class="card stack" aria-label={t("Timer")}>
      {timer && (
        <TimerPanel controls={controls} timer={timer} start={startsElsewhere ? "none" : "plain"} />
      )}
      {news.announcement && <p class="notice">{news.announcement}</p>}
      <p class="links">
        <a href={session.link("timer")}>{t("Timer, tea and announcements")}</a>
      </p>
    </section>
  );
}

export interface TimerProps {
  controls: RoomControls;
  timer: Api["TimerView"];
}

/** Starts the timer, or pauses it. */
export function StartOrPause({
  controls: { order },
  timer,
  primary,
}: TimerProps & { primary: boolean }) {
  const { countdown, stage, round } = timer;
  if (countdown.running)
    return (
      <ActionButton run={() => order("pause")}>
        <Pause /> {t("Pause")}
      </ActionButton>
    );
  return (
    <ActionButton primary={primary} run={() => order("start")}>
      <Play /> {stage === "ready" ? t("Start round {round}", { round }) : t("Carry on")}
    </ActionButton>
  );
}

/** Shows the time left, with the two buttons that a director uses most. */
export function TimerPanel({
  controls,
  timer,
  start,
}: TimerProps & { start: "primary" | "plain" | "none" }) {
  const { left, order } = controls;
  const { countdown, stage, afterwards } = timer;
  const end = new Date(Date.now() + 1000 * (left + afterwards));
  return (
    <>
      <Clock countdown={countdown} left={left} />
      {stage !== "over" && (
        <p class="quiet finishing">{t("Play should end at {time}", { time: timeOfDay(end) })}</p>
      )}
      <div class="buttons">
        {stage !== "over" && start !== "none" && (
          <StartOrPause controls={controls} timer={timer} primary={start === "primary"} />
        )}
        <ActionButton repeats run={() => order("more")}>
          {t("Add a minute")}
        </ActionButton>
      </div>
    </>
  );
}
