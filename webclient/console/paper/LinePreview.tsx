/** Says what Enter would do with the text in the traveller editor. */
import { apiUrl } from "../../shared/api";
import { CardMark } from "../../shared/Contract";
import { catalogue } from "../../shared/language/catalogue";
import { richLabelled } from "../../shared/language/labels";
import { tRich } from "../../shared/language/rich";
import { t } from "../../shared/language/translate";
import { words } from "../../shared/words";
import { useLive } from "../core/live";
import { ResultMark } from "../results/ResultLine";
import { TYPED_EXAMPLES } from "./examples";
import { hasOwnLetters } from "./state/outbox";
import { leadingPairs } from "./state/rows";
import type { TravellerTypist } from "./state/typist";

export function LinePreview({ typist }: { typist: TravellerTypist }) {
  const { command, note, refused, waiting, text, sheet } = typist;
  if (note) return <b role="status">{note}</b>;
  if (waiting.length)
    return <b>{t("Nothing more is saved until you answer the question below.")}</b>;
  if (refused && /nothing|line/.test(command.is) && !leadingPairs(text, sheet)) {
    return <b>{t("Type that result again, or the next one. You will be asked which it is.")}</b>;
  }
  if (command.is === "line") return <ParsedLine typist={typist} text={command.text} />;
  return <span class="quiet">{commandHint(typist)}</span>;
}

function commandHint(typist: TravellerTypist): string {
  const { command, offered, sheet, entrant } = typist;
  const next = typist.adjacentBoard(1);
  const onwards = next
    ? t("Enter goes on to board {board}.", { board: next })
    : t("This is the last board.");
  const points = sheet.options.no_last_zero ? "-42" : "-420";
  const example = sheet.contracts ? TYPED_EXAMPLES.down : points;
  switch (command.is) {
    case "nothing": {
      const rows = typist.rows();
      if (offered) return t("Type the result, such as {example}, then Enter.", { example });
      if (rows.length && rows.every((each) => each.entered || each.slip)) return onwards;
      const copy = rows.length || !typist.rows(typist.adjacentBoard(-1) ?? 0).length;
      return copy
        ? t("Type a line, such as 3 12 {example}.", { example })
        : t("Type a line, such as 3 12 {example}, or = for the last board’s numbers.", { example });
    }
    case "board":
      return command.board === undefined
        ? onwards
        : t("Enter goes to board {board}.", { board: command.board });
    case "recall":
      return t("Enter brings back the line of {entrant}.", {
        entrant: entrant.withNumber(command.pair),
      });
    case "erase":
      return t("Enter erases the line of {entrant}.", {
        entrant: entrant.withNumber(command.pair),
      });
    case "ruling":
      return t("Type the weighted or split score.");
    case "undo":
      return t("Enter takes back the last line typed.");
    case "same pairs":
      return t("Enter fills in the numbers from the board before.");
    default:
      return command.is === "names"
        ? t("Enter goes on to the names.")
        : t("Enter goes on to Finish.");
  }
}

function ParsedLine({ typist, text }: { typist: TravellerTypist; text: string }) {
  const { board, editing, sheet, outbox } = typist;
  const asked = {
    board,
    text,
    saw: editing?.saw,
    no_last_zero: sheet.options.no_last_zero,
    letters: catalogue.code,
  };
  const { value, current } = useLive(
    apiUrl("/console/sessions/{session}/travellers/{section}/echo", { ...outbox.params, ...asked }),
  );
  if (!value) return null;
  const { line, problem, query, already } = value;
  const outcome = line?.outcome;
  const held = editing?.held;
  const keeps = held?.held?.query && hasOwnLetters(held.entry) && held.entry.text === text;
  return (
    <div class={current ? "" : "stale"}>
      {problem && <span class="quiet">{problem}</span>}
      {line && outcome && (
        <>
          {richLabelled(
            t("{ns} v {ew}", { ns: line.ns, ew: line.ew }),
            <ResultMark outcome={outcome} score={line.score} />,
          )}
          {outcome.kind === "played" && outcome.lead && (
            <>, {tRich("lead {card}", { card: <CardMark card={outcome.lead} /> })}</>
          )}
          {line.group > 1 && ` ${words.group(line.group)}.`}
          {already && ` ${t("The board has this already.")}`}
        </>
      )}
      {query && <p class="fault">{keeps ? t("Enter saves it, in spite of the query.") : query}</p>}
    </div>
  );
}
