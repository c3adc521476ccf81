/** Lists the typed traveller lines that have not been saved, and says why. */
import { plural } from "../../shared/words";
import { keepingFocus } from "./LineBox";
import type { TravellerTypist } from "./typist";

const FAILURE_WORDS = {
  lines: "is not saved",
  erase: "is not erased",
  undo: "is not taken back",
  discard: "is not discarded",
};

export function HeldLines({ typist, closed }: { typist: TravellerTypist; closed: boolean }) {
  const { held, hidden, unsent, sendError } = typist.outbox;
  return (
    <>
      {sendError && (
        <p class="notice" role="alert">
          <b>{plural(unsent.length, "line")} not yet sent.</b> {sendError} You can carry on typing.
        </p>
      )}
      {held.map((slip) => (
        <div key={slip.key} class={`notice stack ${slip.held?.query ? "" : "bad"}`} role="alert">
          <p>
            <b>
              Board {slip.entry.board}: <kbd>{slip.entry.text}</kbd> {FAILURE_WORDS[slip.kind]}.
            </b>{" "}
            {slip.held?.reason}
          </p>
          {slip.key === typist.nextHeld?.key && !typist.editing && !closed && (
            <p class="with-keys">
              Press <kbd>↑</kbd> to change it
              {slip.held?.query && (
                <>
                  , or <kbd>↑</kbd> <kbd>Enter</kbd> to keep it
                </>
              )}
              .
            </p>
          )}
          <div class="buttons">
            {slip.kind === "lines" && !closed && (
              <button {...keepingFocus(() => typist.editHeld(slip))}>Change</button>
            )}
            {slip.held?.query && !closed && (
              <button {...keepingFocus(() => typist.keepDespiteQuery(slip))}>Keep it</button>
            )}
            <button {...keepingFocus(() => typist.discard(slip))}>Discard</button>
          </div>
        </div>
      ))}
      {hidden.map(({ id, board, reason }) => (
        <p key={id} class="notice">
          <b>Board {board}: a typed line is not saved.</b> {reason}
        </p>
      ))}
    </>
  );
}
