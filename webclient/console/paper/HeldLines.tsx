/** Lines that have not been saved, and why. */
import { plural } from "../../shared/words";
import { aside } from "./LineBox";
import type { Typist } from "./typist";

const FAILED = {
  lines: "is not saved",
  erase: "is not erased",
  undo: "is not taken back",
  discard: "is not discarded",
};

export function Held({ typist, closed }: { typist: Typist; closed: boolean }) {
  const { held, hidden, unsent, trouble } = typist.outbox;
  return (
    <>
      {trouble && (
        <p class="notice" role="alert">
          <b>{plural(unsent.length, "line")} not yet sent.</b> {trouble} You can carry on typing.
        </p>
      )}
      {held.map((slip) => (
        <div key={slip.key} class={`notice stack ${slip.held?.query ? "" : "bad"}`} role="alert">
          <p>
            <b>
              Board {slip.entry.board}: <kbd>{slip.entry.text}</kbd> {FAILED[slip.kind]}.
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
              <button {...aside(() => typist.mend(slip))}>Change</button>
            )}
            {slip.held?.query && !closed && (
              <button {...aside(() => typist.insist(slip))}>Keep it</button>
            )}
            <button {...aside(() => typist.discard(slip))}>Discard</button>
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
