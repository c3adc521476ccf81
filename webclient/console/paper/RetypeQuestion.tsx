/** Asks whether a result that was typed after a refusal corrects the refused line. */
import { catalogue } from "../../shared/language/catalogue";
import { tRich } from "../../shared/language/rich";
import { t } from "../../shared/language/translate";
import { ANSWER_LETTERS } from "./state/commands";
import { keepingFocus } from "./LineBox";
import { waitingTexts } from "./state/refusedLines";
import { key, otherLettersNote } from "./TypingHelp";
import type { TravellerTypist } from "./state/typist";

export function RetypeQuestion({ typist, closed }: { typist: TravellerTypist; closed: boolean }) {
  const { refused, waiting, offered } = typist;
  const [first, ...later] = waitingTexts(waiting);
  if (!refused || !first) return null;
  const { ns, ew } = refused.pairs;
  const letters = waiting.map((each) => ("letters" in each ? each.letters : catalogue.code));
  return (
    <div class="notice stack" role="alert">
      <p>
        <b>
          {tRich(
            "Is {line} for {ns} v {ew} on board {board}, in place of the line that was not saved?",
            { line: key(first), ns, ew, board: refused.entry.board },
          )}
        </b>{" "}
        {otherLettersNote(letters.find((each) => each !== catalogue.code))}{" "}
        {!closed && (
          <span class="with-keys">
            {tRich("Type {yes} or {no}, then Enter.", {
              yes: key(ANSWER_LETTERS.yes),
              no: key(ANSWER_LETTERS.no),
            })}
          </span>
        )}
      </p>
      {later.length > 0 && (
        <p>{t("These are waiting for your answer too: {lines}", { lines: later.join(", ") })}</p>
      )}
      <div class="buttons">
        <button disabled={closed} {...keepingFocus(() => typist.answer(true))}>
          {t("Yes, for {ns} v {ew}", { ns, ew })}
        </button>
        <button disabled={closed} {...keepingFocus(() => typist.answer(false))}>
          {offered ? t("No, for {ns} v {ew}", { ns: offered.ns, ew: offered.ew }) : t("No")}
        </button>
        <button {...keepingFocus(() => typist.forgetWaiting())}>
          {t("Forget what is waiting")}
        </button>
      </div>
    </div>
  );
}
