/** The frame of every table screen: where we are, one question, and the keys at the foot. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Api } from "../shared/api";
import { words } from "../shared/words";
import type { Desk } from "./desk";
import { Announcement, TimeLeft } from "./News";
import { link, unsentCount } from "./sync";

interface Props {
  title: ComponentChildren;
  desk?: Desk;
  round?: number;
  board?: Pick<Api["DueBoard"], "board" | "dealer" | "vulnerable">;
  keypad?: boolean;
  /** Ignores taps for longer, where a slow double tap would skip something that must be read. */
  patient?: boolean;
  foot?: ComponentChildren;
  children?: ComponentChildren;
}

export function Page({ title, desk, round, board, keypad, patient, foot, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (!(document.activeElement instanceof HTMLInputElement)) heading.current?.focus();
  }, []);
  const unsent = link.online ? 0 : unsentCount();
  return (
    <div class={patient ? "page patient" : "page"}>
      <header>
        <div>
          {desk ? <Whereabouts desk={desk} round={round} brief={Boolean(board)} /> : <Club />}
          {board && <TimeLeft brief />}
          {board && !link.online && (
            <span class="chip" role="status">
              {unsent ? words.unsentShort(unsent) : words.offline}
            </span>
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
      <aside>{!board && <TimeLeft />}</aside>
      {!keypad && <Announcement />}
      {desk?.seated.calling && !keypad && (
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
      {!board && !link.online && (
        <p class="notice" role="status">
          {unsent ? words.unsent(unsent) : desk ? words.offlineCarryOn : words.noAnswer}
        </p>
      )}
      {foot && <footer>{foot}</footer>}
    </div>
  );
}

function Club() {
  return <b>{link.view?.club || "Trickbox"}</b>;
}

function Whereabouts({ desk, round, brief }: { desk: Desk; round?: number; brief: boolean }) {
  const { table, has_movement, rounds_in_all } = desk.seated;
  const shown = round ?? desk.round.round;
  return (
    <span>
      <b>{words.table(table)}</b>
      {has_movement &&
        shown > 0 &&
        ` · ${brief ? words.round(shown) : words.roundOf(shown, rounds_in_all)}`}
    </span>
  );
}
