/** The frame of every table screen: where we are, one question, and the keys at the foot. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Api } from "../shared/api";
import { words } from "../shared/words";
import { useCall } from "./round/callDirector";
import type { Desk } from "./state/tableState";
import { Announcement, TimeLeft } from "./round/TimerAndNotices";
import { isGivingWay, link, unsentCount } from "./state/sync";

interface Props {
  title: ComponentChildren;
  desk?: Desk;
  /** Said in the header of a device that has not joined yet. */
  where?: string;
  round?: Api["RoundView"];
  board?: Pick<Api["DueBoard"], "board" | "dealer" | "vulnerable">;
  keypad?: boolean;
  /** Ignores taps for a second, where one meant for the last screen would skip this one. */
  patient?: boolean;
  foot?: ComponentChildren;
  children?: ComponentChildren;
}

export function Page(props: Props) {
  const { title, desk, where, board, keypad, patient, foot, children } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (!(document.activeElement instanceof HTMLInputElement)) heading.current?.focus();
  }, []);
  const call = useCall(desk);
  const unsent = link.online ? 0 : unsentCount();
  const givingWay = isGivingWay();
  const [offline, carryOn] = link.awaitsRestore
    ? [words.awaitsRestoreShort, words.awaitsRestore]
    : [words.offline, words.offlineCarryOn];
  const round = props.round ?? desk?.round;
  return (
    <div class={patient ? "page patient" : "page"}>
      <header>
        <div>
          <span>
            {desk && round ? (
              <Whereabouts desk={desk} round={round} brief={Boolean(board)} />
            ) : (
              <b>{where ?? (link.view?.club || "Trickbox")}</b>
            )}
            {board && <TimeLeft brief />}
            {board && (givingWay || !link.online) && (
              <span class="chip" role="status">
                {unsent ? words.unsentShort(unsent) : givingWay ? words.wifiFull : offline}
              </span>
            )}
          </span>
          {desk && board && (
            <button class={call.calling ? "call calling" : "call"} onClick={call.toggle}>
              {call.calling ? words.cancelCall : words.call}
            </button>
          )}
          {desk?.screen.name !== "menu" && desk && !board && (
            <button onClick={() => desk.go({ name: "menu" })}>{words.menu}</button>
          )}
        </div>
        {board && (
          <div>
            <b>{words.board(board.board)}</b>
            <span>{words.dealer(words.seatLetter[board.dealer])}</span>
            <span class={board.vulnerable === "None" ? "vul" : "vul red"}>
              {words.vulnerable[board.vulnerable]}
            </span>
          </div>
        )}
      </header>
      <aside>{!board && <TimeLeft round={round?.round} />}</aside>
      {!keypad && <Announcement />}
      {call.failure}
      {call.calling && !keypad && (
        <p class="notice good" role="status">
          {words.called}
        </p>
      )}
      <main class={keypad ? "keypad" : "stack"}>
        <h1 tabIndex={-1} ref={heading}>
          {title}
        </h1>
        {children}
      </main>
      {!board && givingWay && !unsent && (
        <p class="notice" role="status">
          {words.givingWay} {desk ? words.useOtherPhone : words.tryInAMinute}
        </p>
      )}
      {!board && !link.online && (unsent > 0 || !givingWay) && (
        <p class="notice" role="status">
          {unsent ? words.unsent(unsent) : desk ? carryOn : words.noAnswer}
        </p>
      )}
      {foot && <footer>{foot}</footer>}
    </div>
  );
}

interface WhereaboutsProps {
  desk: Desk;
  round: Api["RoundView"];
  brief: boolean;
}

function Whereabouts({ desk, round: { table, round, boards }, brief }: WhereaboutsProps) {
  const { has_movement, rounds_in_all } = desk.seated;
  const sitsOut = !desk.isTablet && has_movement && !boards.length;
  if (sitsOut) return <b>{words.roundOf(round, rounds_in_all)}</b>;
  return (
    <span class="own-line">
      <b>{words.table(table)}</b>
      {has_movement &&
        round > 0 &&
        ` · ${brief ? words.round(round) : words.roundOf(round, rounds_in_all)}`}
    </span>
  );
}
