/** Explains what can be typed in the traveller editor. */
import { useRoomForPanes } from "../core/Panes";
import type { PaperSheet } from "./rows";

type Example = [typed: string, meaning: string];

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
  ["3nt e", "3NT by East, just made"],
  ["4sx-1 n kh", "doubled, one down, king of hearts led"],
];

const keys = (noun: string): Example[] => [
  ["Enter", "after the last line: next board"],
  ["b12", "go to board 12"],
  ["3", `change N–S ${noun} 3’s line`],
  ["3x", "erase it"],
  ["u", "undo"],
  ["=", `same ${noun}s as the board before`],
  ["↑", "back to a query, or the last line; again for the line above"],
  ["↓", `skip these ${noun}s`],
  ["Esc", "clear the box"],
  ["names", "go on to the names"],
  ["finish", "go on to Finish"],
];

export function TypingHelp({ sheet, noun }: { sheet: PaperSheet; noun: string }) {
  const isWide = useRoomForPanes();
  const results: Example[] = [
    ...(sheet.contracts ? CONTRACTS : []),
    [pointsAsTyped(420, sheet), "420 to N–S"],
    [pointsAsTyped(-100, sheet), "100 to E–W"],
    ["p", "passed out"],
    ["a", "average to both"],
    ["a+-", "60% to N–S, 40% to E–W"],
    ["#", "not played"],
    ["w", "weighted or split score"],
    [`${pointsAsTyped(420, sheet)} _0`, "fouled board: _0 is group 2, _1 group 3"],
  ];
  return (
    <>
      <details class="card" open={isWide}>
        <summary>
          <u>How to type a result</u>
        </summary>
        <p>Start with the two {noun} numbers, unless the right ones are filled in.</p>
        <Examples examples={results} />
      </details>
      <details class="card">
        <summary>
          <u>Keys and short cuts</u>
        </summary>
        <Examples examples={keys(noun)} />
      </details>
    </>
  );
}

export function RulingHelp({ sheet }: { sheet: PaperSheet }) {
  const [made, down] = sheet.contracts
    ? ["4s n", "4s-1 n"]
    : [420, -50].map((n) => pointsAsTyped(n, sheet));
  const examples: Example[] = [
    [`w 30% ${made}, 70% ${down}`, "weighted: each weight, then its result"],
    [`w 20 ${made}, 40 ${down}`, "weights out of 60, as in KBS"],
    [`w ${down} | ${made}`, "split: N–S’s score, then E–W’s"],
    [`w a40 | 1/3 ${made}, 2/3 p`, "either side can have an average, or weights"],
  ];
  return (
    <div class="card">
      <b>A weighted or split score</b>
      <Examples examples={examples} />
      <p class="quiet">Points are always from North–South’s side.</p>
    </div>
  );
}
