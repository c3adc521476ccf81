/** The one box that everything is typed into. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { Echo } from "./LinePreview";
import { RulingHelp } from "./Help";
import { pairsIn } from "./rows";
import type { Typist } from "./typist";

const ID = "traveller-line";
const LONGEST_LINE = 1000;
// A phone's keyboard has letters or figures, but a line needs both.
const FIGURES = "1234567890-+".split("");

const keepFocus = (event: Event) => event.preventDefault();

/** Props for a button that leaves the cursor in the box, and so a phone's keyboard on the screen. */
export const aside = (run: () => void) => ({
  type: "button" as const,
  onMouseDown: keepFocus,
  onClick: () => {
    run();
    document.getElementById(ID)?.focus();
  },
});

function press(typist: Typist, event: KeyboardEvent): void {
  const withControl = event.ctrlKey || event.metaKey;
  // None of these may throw away a line that is half typed.
  const whenEmpty: Record<string, (() => void) | undefined> = {
    ArrowUp: () => typist.back(),
    ArrowDown: () => typist.skip(),
    PageUp: () => typist.turn(-1),
    PageDown: () => typist.turn(1),
    z: withControl ? () => typist.undo() : undefined,
  };
  const run =
    event.key === "Escape" ? () => typist.escape() : typist.text ? undefined : whenEmpty[event.key];
  if (!run) return;
  event.preventDefault();
  run();
}

export function LineBox({ typist }: { typist: Typist }) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  const { text, offered, editing, command, sheet } = typist;
  const filled = offered && !pairsIn(text, sheet) && /nothing|line|ruling/.test(command.is);
  const ruling = "text" in command && /^\d+\s+\d+\s+w(\s|$)/i.test(command.text);
  const submit = (event: Event) => {
    event.preventDefault();
    typist.enter();
  };
  return (
    <form class="stack" onSubmit={submit}>
      <div>
        <label class="unseen" for={ID}>
          {filled ? `Result for pairs ${offered.ns} and ${offered.ew}` : "Traveller line"}
        </label>
        <div class="line-box">
          <span class="offered">{filled && `${offered.ns} ${offered.ew}`}</span>
          <input
            id={ID}
            ref={input}
            value={text}
            onInput={(event) => typist.type(event.currentTarget.value)}
            onKeyDown={(event) => press(typist, event)}
            placeholder={filled ? "Result" : "NS EW result"}
            maxLength={LONGEST_LINE}
            autocomplete="off"
            autocorrect="off"
            autocapitalize="off"
            spellcheck={false}
            aria-describedby="traveller-echo"
          />
          <button class="primary" tabIndex={-1} onMouseDown={keepFocus}>
            Enter
          </button>
        </div>
        <div id="traveller-echo" class="echo">
          <Echo typist={typist} />
        </div>
        <div class="figures">
          {FIGURES.map((figure) => (
            <button key={figure} tabIndex={-1} {...aside(() => typist.type(typist.text + figure))}>
              {figure}
            </button>
          ))}
        </div>
      </div>
      {ruling && <RulingHelp sheet={sheet} />}
      {editing && (
        <div class="buttons">
          <button {...aside(() => typist.escape())}>Leave it as it was</button>
          {editing.pairs && !editing.held && (
            <button {...aside(() => typist.erase(editing.pairs?.ns ?? 0))}>Erase this line</button>
          )}
        </div>
      )}
    </form>
  );
}
