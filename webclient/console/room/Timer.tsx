/** The screen for running the round timer and making announcements. */
import { TimerOff } from "lucide-preact";
import { useState } from "preact/hooks";
import { ChimesButton } from "../../shared/timer/Clock";
import { t, tContext } from "../../shared/language/translate";
import { ActionButton, Select } from "../core/Controls";
import { Heading } from "../core/Heading";
import { range } from "../core/wording/phrases";
import { Empty } from "../core/States";
import { href } from "../core/route";
import type { SessionProps } from "../sessions/currentSession";
import { Announce } from "./Announce";
import { useRoomControls } from "./controls";
import { TimerPanel, type TimerProps } from "./RoomCard";
import { ProblemNotice } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";

export function Timer({ session }: SessionProps) {
  const controls = useRoomControls(session);
  const { timer, news, left } = controls;
  return (
    <div class="stack">
      <Heading back={[session.link("room"), t("Room")]}>{t("Timer and announcements")}</Heading>
      {!session.tonight || session.closed ? (
        <Empty icon={TimerOff} title={t("The room is not playing this session.")} />
      ) : (
        news && (
          <div class="columns even">
            <section class="card stack" aria-label={t("Timer")}>
              {timer ? (
                <>
                  <TimerPanel controls={controls} timer={timer} start="primary" />
                  <TimerAdjustments controls={controls} timer={timer} />
                  <div class="buttons">
                    <ChimesButton countdown={timer.countdown} left={left} />
                  </div>
                </>
              ) : (
                <p>{t("The timer takes its rounds from the movement, so choose that first.")}</p>
              )}
              <p class="links">
                <a href="/display" target="_blank" rel="noopener">
                  {t("Room display")}
                </a>
                <a href={href("settings", "timer")}>{t("Minutes for each board")}</a>
              </p>
            </section>
            <Announce
              session={session}
              said={news.announcement ?? ""}
              offered={controls.ready_made}
            />
          </div>
        )
      )}
    </div>
  );
}

function TimerAdjustments({ controls: { order }, timer }: TimerProps) {
  const { stage, round, rounds, rounds_played, tea_after } = timer;
  const [chosen, setChosen] = useState<number>();
  const attempt = useAttempt();
  const next = chosen ?? Math.min(Math.max(round, rounds_played) + 1, rounds);
  const goTo = async () => {
    await order("round", t("The timer is at the start of round {round}.", { round: next }), next);
    setChosen(undefined);
  };
  return (
    <>
      <div class="buttons">
        {stage === "tea" ? (
          <ActionButton run={() => order("end_tea", t("The tea break is over."))}>
            {t("End the tea break")}
          </ActionButton>
        ) : (
          stage !== "over" && (
            <ActionButton run={() => order("tea", t("The tea break has begun."))}>
              {t("Tea now")}
            </ActionButton>
          )
        )}
        {stage !== "over" && (
          <ActionButton repeats run={() => order("less")}>
            {t("Take off a minute")}
          </ActionButton>
        )}
      </div>
      {round < rounds && (
        <Select
          label={t("Tea break")}
          options={[null, ...range(round, rounds - 1)]}
          value={tea_after}
          onChoose={(after) => attempt.run(() => order("tea_after", undefined, after))}
          show={(after) => (after ? t("After round {round}", { round: after }) : t("None planned"))}
        />
      )}
      <ProblemNotice problem={attempt.problem} />
      <div class="pair-of-fields">
        <Select
          label={t("Move the timer to")}
          options={range(1, rounds)}
          value={next}
          onChoose={setChosen}
          show={(each) => t("Round {round}", { round: each })}
        />
        <ActionButton run={goTo}>{tContext("the timer", "Move it")}</ActionButton>
      </div>
    </>
  );
}
