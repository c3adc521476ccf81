/** The traveller editor's one text box, into which every line and command is typed. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { t, tContext } from "../../shared/language/translate";
import type { EntrantKey } from "../eventKinds/entrants";
import { LinePreview } from "./LinePreview";
import { RulingHelp } from "./TypingHelp";
import { ANSWER_LETTERS } from "./state/commands";
import { type LinePairs, leadingPairs } from "./state/rows";
import type { TravellerTypist } from "./state/typist";

const INPUT_ID = "traveller-line";
const LONGEST_LINE = 1000;
// A phone's keyboard has letters or figures, but a line needs both.
const FIGURES = "1234567890-+".split("");

const keepFocus = (event: Event) => event.preventDefault();

/**
 * Returns props for a button that leaves the cursor in the text box, so that a phone's keyboard
 * stays on the screen.
 */
export const keepingFocus = (run: () => void) => ({
  type: "button" as const,
  onMouseDown: keepFocus,
  onClick: () => {
    run();
    document.getElementById(INPUT_ID)?.focus();
  },
});

function handleKey(typist: TravellerTypist, event: KeyboardEvent): void {
  const withControl = event.ctrlKey || event.metaKey;
  // None of these may throw away a line that is half typed.
  const whenEmpty: Record<string, (() => void) | undefined> = {
    ArrowUp: () => typist.back(),
    ArrowDown: () => typist.press("skip"),
    PageUp: () => typist.press("previous board"),
    PageDown: () => typist.press("next board"),
    z: withControl ? () => typist.press("undo") : undefined,
  };
  // Left to the browser, these arrows would move the caret to an end of the line.
  const withText: typeof whenEmpty = {
    ArrowUp: () => typist.stepLine(-1),
    ArrowDown: () => typist.stepLine(1),
  };
  const keys = typist.text ? withText : whenEmpty;
  const run = event.key === "Escape" ? () => typist.escape() : keys[event.key];
  if (!run) return;
  event.preventDefault();
  run();
}

function resultFor(entrant: EntrantKey, { ns, ew }: LinePairs): string {
  if (entrant === "team") return t("Result for teams {ns} and {ew}", { ns, ew });
  if (entrant === "player") return t("Result for players {ns} and {ew}", { ns, ew });
  return t("Result for pairs {ns} and {ew}", { ns, ew });
}

export function LineBox({ typist }: { typist: TravellerTypist }) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  const { text, refused, waiting, editing, command, sheet } = typist;
  const offered = refused?.pairs ?? typist.offered;
  const filled =
    offered &&
    !waiting.length &&
    !leadingPairs(text, sheet) &&
    /nothing|line|ruling/.test(command.is);
  const ruling = "text" in command && /^\d+\s+\d+\s+w(\s|$)/i.test(command.text);
  const submit = (event: Event) => {
    event.preventDefault();
    typist.enter();
  };
  return (
    <form class="stack" onSubmit={submit}>
      <div>
        <label class="unseen" for={INPUT_ID}>
          {filled ? resultFor(typist.entrant.key, offered) : t("Traveller line")}
        </label>
        <div class="line-box">
          <span class="offered">
            {filled && `${offered.ns} ${offered.ew}${refused ? "?" : ""}`}
          </span>
          <input
            id={INPUT_ID}
            ref={input}
            value={text}
            onInput={(event) => typist.type(event.currentTarget.value)}
            onKeyDown={(event) => handleKey(typist, event)}
            placeholder={
              waiting.length
                ? t("{yes} or {no}", ANSWER_LETTERS)
                : filled
                  ? t("Result")
                  : t("NS EW result")
            }
            maxLength={LONGEST_LINE}
            autocomplete="off"
            autocorrect="off"
            autocapitalize="off"
            spellcheck={false}
            aria-describedby="traveller-echo"
          />
          <button class="primary" tabIndex={-1} onMouseDown={keepFocus}>
            {tContext("key on a keyboard", "Enter")}
          </button>
        </div>
        <div id="traveller-echo" class="echo">
          <LinePreview typist={typist} />
        </div>
        <div class="figures">
          {FIGURES.map((figure) => (
            <button
              key={figure}
              tabIndex={-1}
              {...keepingFocus(() => typist.type(typist.text + figure))}
            >
              {figure}
            </button>
          ))}
        </div>
      </div>
      {ruling && <RulingHelp sheet={sheet} />}
      {editing && (
        <div class="buttons">
          <button {...keepingFocus(() => typist.escape())}>{t("Leave it as it was")}</button>
          {editing.pairs && !editing.held && (
            <button {...keepingFocus(() => typist.erase(editing.pairs?.ns ?? 0))}>
              {t("Erase this line")}
            </button>
          )}
        </div>
      )}
    </form>
  );
}
