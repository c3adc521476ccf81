/** Lists the typed traveller lines that have not been saved, and says why. */
import { plural } from "../../shared/words";
import { keepingFocus } from "./LineBox";
import type { OutboxItem } from "./outbox";
import { boardOf, leadingPairs } from "./rows";
import type { TravellerTypist } from "./typist";

const FAILURE_WORDS = {
  lines: "is not saved",
  erase: "is not erased",
  undo: "is not taken back",
  discard: "is not discarded",
};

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
          <b>{plural(unsent.length, "line")} not yet sent.</b> {sendError} You can carry on typing.
        </p>
      )}
      {first && <HeldLine key={first.key} typist={typist} closed={closed} slip={first} />}
    </>
  );
}

export function OtherHeldLines({ typist, closed }: Props) {
  const { held, hidden } = typist.outbox;
  const others = held.filter(({ key }) => key !== firstHeld(typist)?.key);
  return (
    <>
      {others.map((slip) => (
        <HeldLine key={slip.key} typist={typist} closed={closed} slip={slip} />
      ))}
      {hidden.map(({ id, board, reason }) => (
        <p key={id} class="notice">
          <b>Board {board}: a typed line is not saved.</b> {reason}
        </p>
      ))}
    </>
  );
}

function HeldLine({ typist, closed, slip }: Props & { slip: OutboxItem }) {
  const { board, text } = slip.entry;
  const query = slip.held?.query;
  const ns = leadingPairs(text, typist.sheet)?.ns;
  const saved = query && boardOf(typist.sheet, board)?.lines.find((each) => each.ns === ns)?.text;
  const canAct = !closed && !typist.waiting.length;
  return (
    <div class={`notice stack ${query ? "" : "bad"}`} role="alert">
      <p>
        <b>
          Board {board}: <kbd>{text}</kbd> {FAILURE_WORDS[slip.kind]}.
        </b>{" "}
        {slip.held?.reason}
      </p>
      {slip.key === typist.nextHeld?.key && !typist.editing && canAct && (
        <p class="with-keys">
          Press <kbd>↑</kbd> to change it
          {query && (
            <>
              , or <kbd>↑</kbd> <kbd>Enter</kbd> to save it as it is
            </>
          )}
          .
        </p>
      )}
      {(canAct || closed) && (
        <div class="buttons">
          {slip.kind === "lines" && canAct && (
            <button {...keepingFocus(() => typist.editHeld(slip))}>Change</button>
          )}
          {query && canAct && (
            <button {...keepingFocus(() => typist.keepDespiteQuery(slip))}>
              {saved ? `Save the new line, ${text}` : "Save it anyway"}
            </button>
          )}
          <button {...keepingFocus(() => typist.discard(slip))}>
            {saved ? `Keep the old line, ${saved}` : "Discard"}
          </button>
        </div>
      )}
    </div>
  );
}
