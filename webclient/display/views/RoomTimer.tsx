/** Shows the timer. Its figures have a box to themselves, so that nothing moves as it ticks. */
import { useRef } from "preact/hooks";
import {
  type Countdown,
  isWarning,
  minutesAndSeconds,
  useSecondsLeft,
} from "../../shared/timer/countdown";
import { t } from "../../shared/language/translate";
import { Fit } from "../fitting/Fit";

interface Props {
  countdown: Countdown;
  label: string;
  /** The time at which play should end, if it is known. */
  finishing?: string | null;
  expired: () => unknown;
}

export function RoomTimer({ countdown, label, finishing, expired }: Props) {
  const left = useSecondsLeft(countdown, expired);
  const time = minutesAndSeconds(left);
  // The figures keep their size when 10:00 becomes 9:59.
  const widest = useRef("00:00");
  if (time.length > widest.current.length) widest.current = time.replace(/\d/g, "0");
  const warning = isWarning(countdown, left);
  const advice =
    warning && left > 0 && countdown.warning
      ? t("Please do not start another board")
      : finishing && t("Play should end at {time}", { time: finishing });
  return (
    <div class={warning ? "timer panel warning" : "timer panel"} role="timer">
      <Fit class="timer-label">{label}</Fit>
      <Fit class="timer-figures">
        <b data-widest={widest.current}>{time}</b>
      </Fit>
      {Boolean(advice || countdown.warning) && <Fit class="timer-advice">{advice}</Fit>}
    </div>
  );
}
