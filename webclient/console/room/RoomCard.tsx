/** The timer, on a session's first screen. */
import type { Api } from "../../shared/api";
import { Clock } from "../../shared/Clock";
import { Action } from "../core/Controls";
import type { Props } from "../sessions/currentSession";
import { timeOfDay } from "../core/times";
import { type Controls, useRoomControls } from "./controls";

export function RoomCard({ session }: Props) {
  const controls = useRoomControls(session);
  const { timer, news } = controls;
  if (!news) return null;
  return (
    <section class="card stack" aria-label="Timer">
      {timer && <Running controls={controls} timer={timer} />}
      {news.announcement && <p class="notice">{news.announcement}</p>}
      <p class="links">
        <a href={session.link("timer")}>Timer, tea and announcements</a>
      </p>
    </section>
  );
}

export interface TimerProps {
  controls: Controls;
  timer: Api["TimerView"];
}

/** The figures, and the two buttons that a director reaches for most. */
export function Running({ controls: { left, order }, timer }: TimerProps) {
  const { countdown, stage, round, afterwards } = timer;
  const end = new Date(Date.now() + 1000 * (left + afterwards));
  const start = stage === "ready" ? `Start round ${round}` : "Carry on";
  return (
    <>
      <Clock countdown={countdown} left={left} />
      {stage !== "over" && <p class="quiet finishing">Play should end at {timeOfDay(end)}</p>}
      <div class="buttons">
        {stage !== "over" && (
          <Action
            primary={!countdown.running}
            run={() => order(countdown.running ? "pause" : "start")}
          >
            {countdown.running ? "Pause" : start}
          </Action>
        )}
        <Action run={() => order("more")}>Add a minute</Action>
      </div>
    </>
  );
}
