/** Asks whether a result that was typed after a refusal corrects the refused line. */
import { tRich } from "../../shared/language/rich";
import { t } from "../../shared/language/translate";
import { ANSWER_LETTERS } from "./commands";
import { keepingFocus } from "./LineBox";
import { waitingTexts } from "./refusedLines";
import { key } from "./TypingHelp";
import type { TravellerTypist } from "./typist";

export function RetypeQuestion({ typist }: { typist: TravellerTypist }) {
  const { refused, waiting, offered } = typist;
  const [first, ...later] = waitingTexts(waiting);
  if (!refused || !first) return null;
  const { ns, ew } = refused.pairs;
  return (
    <div class="notice stack" role="alert">
      <p>
        <b>
          {tRich(
            "Is {line} for {ns} v {ew} on board {board}, in place of the line that was not saved?",
            { line: key(first), ns, ew, board: refused.entry.board },
          )}
        </b>{" "}
        <span class="with-keys">
          {tRich("Type {yes} or {no}, then Enter.", {
            yes: key(ANSWER_LETTERS.yes),
            no: key(ANSWER_LETTERS.no),
          })}
        </span>
      </p>
      {later.length > 0 && (
        <p>{t("These are waiting for your answer too: {lines}", { lines: later.join(", ") })}</p>
      )}
      <div class="buttons">
        <button {...keepingFocus(() => typist.answer(true))}>
          {t("Yes, for {ns} v {ew}", { ns, ew })}
        </button>
        <button {...keepingFocus(() => typist.answer(false))}>
          {offered ? t("No, for {ns} v {ew}", { ns: offered.ns, ew: offered.ew }) : t("No")}
        </button>
        <button {...keepingFocus(() => typist.forgetWaiting())}>
          {t("Forget what is waiting")}
        </button>
      </div>
    </div>
  );
}
