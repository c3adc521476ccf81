/**
 * Draws the frame of every table screen: the header, notices, one question, and the buttons at the
 * foot.
 */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Api } from "../shared/api";
import { Spoken, VulnerabilityMark } from "../shared/Contract";
import { t, tPlural } from "../shared/language/translate";
import { otherLanguage } from "./preferences/language";
import { useLanguageButtons } from "./preferences/languageButtons";
import { arePreferencesOpen, PreferencesButton } from "./preferences/PreferencesButton";
import { useCallDirector } from "./round/callDirector";
import type { TableState } from "./state/tableState";
import { Announcement, TimeLeft } from "./round/TimerAndNotices";
import { isGivingWay, connection, unsentCount } from "./state/sync";
import { words } from "./words";

interface Props {
  title: ComponentChildren;
  state?: TableState;
  /** The header's text on a device that has not joined yet. */
  where?: string;
  round?: Api["RoundView"];
  board?: Pick<Api["DueBoard"], "board" | "dealer" | "vulnerable">;
  keypad?: boolean;
  /** Ignores taps for a second, so that a tap meant for the last screen cannot skip this one. */
  tapGuard?: boolean;
  foot?: ComponentChildren;
  children?: ComponentChildren;
}

export function Page(props: Props) {
  const { title, state, where, board, keypad, tapGuard, foot, children } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement instanceof HTMLInputElement) return;
    scrollTo(0, 0); // In enlarged text the whole page scrolls, and the last screen may have been long.
    heading.current?.focus();
  }, []);
  const call = useCallDirector(state);
  const unsent = connection.online ? 0 : unsentCount();
  const givingWay = isGivingWay();
  const [offline, carryOn] = connection.awaitsRestore
    ? [
        t("Not connected"),
        t("Trickbox is waiting for the director to restore this session. You can carry on."),
      ]
    : [t("No Wi-Fi"), t("No Wi-Fi. You can carry on.")];
  const hasMenu = state && state.screen.name !== "menu" && !board;
  const language = useLanguageButtons();
  const [offersLanguages, other] = [!arePreferencesOpen(), otherLanguage()];
  const round = props.round ?? state?.round;
  return (
    <div class={`page${tapGuard ? " patient" : ""}${keypad ? " has-keypad" : ""}`}>
      <header class={board && "with-board"}>
        <div>
          <span class="where">
            {state && round ? (
              <TableAndRound state={state} round={round} brief={Boolean(board)} />
            ) : (
              <b>{where ?? (connection.view?.club || "Trickbox")}</b>
            )}
            {board && <TimeLeft brief />}
            {board && (givingWay || !connection.online) && (
              <span class="chip" role="status">
                {unsent
                  ? // Translators: It counts results. Keep it short.
                    tPlural("{count} not sent", "{count} not sent", unsent)
                  : givingWay
                    ? t("Wi-Fi full")
                    : offline}
              </span>
            )}
          </span>
          {offersLanguages && other && language.button(other, board || hasMenu ? "if-wide" : "")}
          {offersLanguages && (
            <PreferencesButton look={board ? "if-wide" : hasMenu ? "also-in-menu" : ""} />
          )}
          {state && board && (
            <button class={call.calling ? "call calling" : "call"} onClick={call.toggle}>
              {/* Translators: The director has been called. There is room for two lines of 9 letters. */}
              {call.calling ? t("Called. Cancel?") : words.call}
            </button>
          )}
          {hasMenu && <button onClick={() => state.go({ name: "menu" })}>{words.menu}</button>}
        </div>
        {board && (
          <div class="board-line">
            <b>{words.board(board.board)}</b>
            <Spoken as={words.dealer(words.seat[board.dealer])}>
              {words.dealer(words.seatLetter[board.dealer])}
            </Spoken>
            <span class={board.vulnerable === "None" ? "vul" : "vul red"}>
              <VulnerabilityMark vulnerable={board.vulnerable} />
            </span>
          </div>
        )}
      </header>
      <aside>{!board && <TimeLeft round={round && parseInt(round.name)} />}</aside>
      {!keypad && <Announcement />}
      {call.failure}
      {language.failure}
      {call.calling && !keypad && (
        <p class="notice good" role="status">
          {t("The director has been called.")}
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
          {t("The Wi-Fi is full, so this phone is making room for a table that needs it.")}{" "}
          {state
            ? t("Score on your table’s other phone, or try again in a minute.")
            : t("Try again in a minute.")}
        </p>
      )}
      {!board && !connection.online && (unsent > 0 || !givingWay) && (
        <p class="notice" role="status">
          {unsent
            ? tPlural(
                "{count} result not yet sent. Keep this page open.",
                "{count} results not yet sent. Keep this page open.",
                unsent,
              )
            : state
              ? carryOn
              : words.noAnswer}
        </p>
      )}
      {foot && <footer>{foot}</footer>}
    </div>
  );
}

interface TableAndRoundProps {
  state: TableState;
  round: Api["RoundView"];
  brief: boolean;
}

function TableAndRound({
  state,
  round: { table, round, name, boards },
  brief,
}: TableAndRoundProps) {
  const { has_movement, announced_rounds } = state.seated;
  const sitsOut = !state.isTablet && has_movement && !boards.length;
  if (sitsOut) return <b>{words.roundOf(name, announced_rounds)}</b>;
  return (
    <span class="own-line">
      <b>{words.table(table)}</b>
      {has_movement && round > 0 && (
        <>
          {" · "}
          <span class="round-name">
            {brief ? words.round(name) : words.roundOf(name, announced_rounds)}
          </span>
        </>
      )}
    </span>
  );
}
