/** Asks whether a result that was typed after a refusal corrects the refused line. */
import { keepingFocus } from "./LineBox";
import type { TravellerTypist } from "./typist";

export function RetypeQuestion({ typist }: { typist: TravellerTypist }) {
  const { refused, waiting, offered } = typist;
  const [first, ...later] = waiting
    .map((each) => ("text" in each ? each.text : ""))
    .filter(Boolean);
  if (!refused || !first) return null;
  const { ns, ew } = refused.pairs;
  return (
    <div class="notice stack" role="alert">
      <p>
        <b>
          Is <kbd>{first}</kbd> for {ns} v {ew} on board {refused.entry.board}, in place of the line
          that was not saved?
        </b>{" "}
        <span class="with-keys">
          Type <kbd>y</kbd> or <kbd>n</kbd>, then Enter.
        </span>
      </p>
      {later.length > 0 && <p>These are waiting for your answer too: {later.join(", ")}</p>}
      <div class="buttons">
        <button {...keepingFocus(() => typist.answer(true))}>
          Yes, for {ns} v {ew}
        </button>
        <button {...keepingFocus(() => typist.answer(false))}>
          {offered ? `No, for ${offered.ns} v ${offered.ew}` : "No"}
        </button>
        <button {...keepingFocus(() => typist.forgetWaiting())}>Forget what is waiting</button>
      </div>
    </div>
  );
}
