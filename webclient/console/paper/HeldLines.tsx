/** Lists the typed traveller lines that have not been saved, and says why. */
import { tRich } from "../../shared/language/rich";
import { t, tPlural } from "../../shared/language/translate";
import { keepingFocus } from "./LineBox";
import { key, otherLettersNote } from "./TypingHelp";
import { hasOwnLetters, type OutboxItem } from "./state/outbox";
import { boardOf, leadingPairs } from "./state/rows";
import type { TravellerTypist } from "./state/typist";

function whatFailed({ kind, entry: { board, text } }: OutboxItem) {
  const line = <kbd>{text}</kbd>;
  switch (kind) {
    case "lines":
      return tRich("Board {board}: {line} is not saved.", { board, line });
    case "erase":
      return tRich("Board {board}: {line} is not erased.", { board, line });
    case "undo":
      return tRich("Board {board}: {line} is not taken back.", { board, line });
    case "discard":
      return tRich("Board {board}: {line} is not discarded.", { board, line });
  }
}

interface Props {
  typist: TravellerTypist;
  closed: boolean;
}

const firstHeld = (typist: TravellerTypist) => typist.nextHeld ?? typist.outbox.held[0];

/** Only one held line goes above the traveller, so that more of them do not push it down. */
export function FirstHeldLine({ typist, closed }: Props) {
  const { unsent, sendError } = typist.outbox;
  const first = firstHeld(typist);
  return (
    <>
      {sendError && (
        <p class="notice" role="alert">
          <b>
            {tPlural("{count} line not yet sent.", "{count} lines not yet sent.", unsent.length)}
          </b>{" "}
          {sendError} {t("You can carry on typing.")}
        </p>
      )}
      {first && <HeldLine key={first.key} typist={typist} closed={closed} slip={first} />}
    </>
  );
}

export function OtherHeldLines({ typist, closed }: Props) {
  const { held, hidden } = typist.outbox;
  const others = held.filter((each) => each.key !== firstHeld(typist)?.key);
  return (
    <>
      {others.map((slip) => (
        <HeldLine key={slip.key} typist={typist} closed={closed} slip={slip} />
      ))}
      {hidden.map(({ id, board, reason }) => (
        <p key={id} class="notice">
          <b>{t("Board {board}: a typed line is not saved.", { board })}</b> {reason}
        </p>
      ))}
    </>
  );
}

function HeldLine({ typist, closed, slip }: Props & { slip: OutboxItem }) {
  const { board, text, letters = "en" } = slip.entry;
  const query = slip.held?.query;
  const ns = leadingPairs(text, typist.sheet)?.ns;
  const saved = query && boardOf(typist.sheet, board)?.lines.find((each) => each.ns === ns)?.text;
  const change = () => {
    typist.editHeld(slip);
    scrollTo(0, 0); // On a phone, the text box may be far above this line.
  };
  const canAct = !closed && !typist.waiting.length;
  return (
    <div class={`notice stack ${query ? "" : "bad"}`} role="alert">
      <p>
        <b>{whatFailed(slip)}</b> {slip.held?.reason} {otherLettersNote(letters)}
      </p>
      {slip.key === typist.nextHeld?.key && !typist.editing && canAct && (
        <p class="with-keys">
          {query && hasOwnLetters(slip.entry)
            ? tRich(
                "Press <key>↑</key> to change it, or <key>↑</key> <key>Enter</key> to save it as it is.",
                { key },
              )
            : tRich("Press <key>↑</key> to change it.", { key })}
        </p>
      )}
      {(canAct || closed) && (
        <div class="buttons">
          {slip.kind === "lines" && canAct && (
            <button {...keepingFocus(change)}>{t("Change")}</button>
          )}
          {query && canAct && (
            <button {...keepingFocus(() => typist.keepDespiteQuery(slip))}>
              {saved ? t("Save the new line, {line}", { line: text }) : t("Save it anyway")}
            </button>
          )}
          <button {...keepingFocus(() => typist.discard(slip))}>
            {saved ? t("Keep the old line, {line}", { line: saved }) : t("Discard")}
          </button>
        </div>
      )}
    </div>
  );
}
