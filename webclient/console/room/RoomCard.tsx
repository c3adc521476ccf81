/** Shows the round timer and the current announcement on a session's first screen. */
import type { Api } from "../../shared/api";
import { Clock } from "../../shared/Clock";
import { ActionButton } from "../core/Controls";
import type { SessionProps } from "../sessions/currentSession";
import { timeOfDay } from "../core/times";
import { type RoomControls, useRoomControls } from "./controls";

export function RoomCard({ session }: SessionProps) {
  const controls = useRoomControls(session);
  const { timer, news } = controls;
  if (!news) return null;
  return (
    <section class="card stack" aria-label="Timer">
      {timer && <TimerPanel controls={controls} timer={timer} />}
      {news.announcement && <p class="notice">{news.announcement}</p>}
      <p class="links">
        <a href={session.link("timer")}>Timer, tea and announcements</a>
      </p>
    </section>
  );
}

export interface TimerProps {
  controls: RoomControls;
  timer: Api["TimerView"];
}

/** Shows the time left, with the two buttons that a director uses most. */
export function TimerPanel({ controls: { left, order }, timer }: TimerProps) {
  const { countdown, stage, round, afterwards } = timer;
  const end = new Date(Date.now() + 1000 * (left + afterwards));
  const start = stage === "ready" ? `Start round ${round}` : "Carry on";
  return (
    <>
      <Clock countdown={countdown} left={left} />
      {stage !== "over" && <p class="quiet finishing">Play should end at {timeOfDay(end)}</p>}
      <div class="buttons">
        {stage !== "over" && (
          <ActionButton
            primary={!countdown.running}
            run={() => order(countdown.running ? "pause" : "start")}
          >
            {countdown.running ? "Pause" : start}
          </ActionButton>
        )}
        <ActionButton run={() => order("more")}>Add a minute</ActionButton>
      </div>
    </>
  );
}
