/** Explains what can be typed in the traveller editor. */
import type { ComponentChildren } from "preact";
import { catalogue } from "../../shared/language/catalogue";
import { t, tContext } from "../../shared/language/translate";
import { useRoomForPanes } from "../core/Panes";
import type { EntrantWords } from "../eventKinds/entrants";
import { COMMAND_WORDS } from "./state/commands";
import { TYPED_EXAMPLES } from "./examples";
import type { PaperSheet } from "./state/rows";

type Example = [typed: string, meaning: string];

/** Draws a key, or something that is typed, inside a sentence. */
export const key = (typed: ComponentChildren) => <kbd>{typed}</kbd>;

/** Warns that a line was typed in another language, in which "4c" may be another suit. */
export function otherLettersNote(letters = catalogue.code): string {
  if (letters === catalogue.code) return "";
  return t("It was typed with the letters of another language: {language}.", {
    language: catalogue.languages[letters] ?? letters,
  });
}

const pointsAsTyped = (score: number, { options }: PaperSheet) =>
  String(options.no_last_zero ? score / 10 : score);

function Examples({ examples }: { examples: Example[] }) {
  return (
    <dl class="examples">
      {examples.map(([typed, meaning]) => (
        <div key={typed}>
          <dt>
            <kbd>{typed}</kbd>
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

const CONTRACTS: Example[] = [
  [TYPED_EXAMPLES.noTrumps, t("3NT by East, just made")],
  [TYPED_EXAMPLES.withLead, t("doubled, one down, king of hearts led")],
  [TYPED_EXAMPLES.suits, t("spades, hearts, diamonds, clubs")],
];

const keys = (entrant: EntrantWords): Example[] => [
  [tContext("key on a keyboard", "Enter"), t("after the last line: next board")],
  ["b12", t("go to board 12")],
  ["3", t("change the line on which {entrant} is N–S", { entrant: entrant.withNumber(3) })],
  ["3x", t("erase it")],
  ["u", t("undo")],
  ["=", t("same numbers as the board before")],
  ["↑", t("back to a query, or the last line; again for the line above")],
  ["↓", t("skip these two")],
  [tContext("key on a keyboard", "Esc"), t("clear the box")],
  [COMMAND_WORDS.names, t("go on to the names")],
  [COMMAND_WORDS.finish, t("go on to Finish")],
];

export function TypingHelp({ sheet, entrant }: { sheet: PaperSheet; entrant: EntrantWords }) {
  const isWide = useRoomForPanes();
  const results: Example[] = [
    ...(sheet.contracts ? CONTRACTS : []),
    [pointsAsTyped(420, sheet), t("420 to N–S")],
    [pointsAsTyped(-100, sheet), t("100 to E–W")],
    ["p", t("passed out")],
    ["a", t("average to both")],
    ["a+-", t("60% to N–S, 40% to E–W")],
    ["#", t("not played")],
    ["w", t("weighted or split score")],
    [`${pointsAsTyped(420, sheet)} _0`, t("fouled board: _0 is group 2, _1 group 3")],
  ];
  return (
    <>
      <details class="card" open={isWide}>
        <summary>
          <u>{t("How to type a result")}</u>
        </summary>
        <p>{t("Start with the two numbers, unless the right ones are filled in.")}</p>
        <Examples examples={results} />
      </details>
      <details class="card">
        <summary>
          <u>{t("Keys and short cuts")}</u>
        </summary>
        <Examples examples={keys(entrant)} />
      </details>
    </>
  );
}

export function RulingHelp({ sheet }: { sheet: PaperSheet }) {
  const [made, down] = sheet.contracts
    ? [TYPED_EXAMPLES.made, TYPED_EXAMPLES.down]
    : [420, -50].map((n) => pointsAsTyped(n, sheet));
  const examples: Example[] = [
    [`w 30% ${made}, 70% ${down}`, t("weighted: each weight, then its result")],
    [`w 20 ${made}, 40 ${down}`, t("weights out of 60, as in KBS")],
    [`w ${down} | ${made}`, t("split: N–S’s score, then E–W’s")],
    [`w a40 | 1/3 ${made}, 2/3 p`, t("either side can have an average, or weights")],
  ];
  return (
    <div class="card">
      <b>{t("A weighted or split score")}</b>
      <Examples examples={examples} />
      <p class="quiet">{t("Points are always from North–South’s side.")}</p>
    </div>
  );
}
