/** Says what Enter would do with the text in the traveller editor. */
import { apiUrl } from "../../shared/api";
import { CardMark } from "../../shared/Contract";
import { words } from "../../shared/words";
import { useLive } from "../core/live";
import { ResultMark } from "../results/ResultLine";
import { leadingPairs } from "./rows";
import type { TravellerTypist } from "./typist";

export function LinePreview({ typist }: { typist: TravellerTypist }) {
  const { command, note, refused, waiting, text, sheet } = typist;
  if (note) return <b role="status">{note}</b>;
  if (waiting.length) return <b>Nothing more is saved until you answer the question below.</b>;
  if (refused && /nothing|line/.test(command.is) && !leadingPairs(text, sheet)) {
    return <b>Type that result again, or the next one. You will be asked which it is.</b>;
  }
  if (command.is === "line") return <ParsedLine typist={typist} text={command.text} />;
  return <span class="quiet">{commandHint(typist)}</span>;
}

function commandHint(typist: TravellerTypist): string {
  const { command, offered, sheet, noun } = typist;
  const next = typist.adjacentBoard(1);
  const onwards = next ? `Enter goes on to board ${next}.` : "This is the last board.";
  const points = sheet.options.no_last_zero ? "-42" : "-420";
  const example = sheet.contracts ? "4s-1 n" : points;
  switch (command.is) {
    case "nothing": {
      const rows = typist.rows();
      if (offered) return `Type the result, such as ${example}, then Enter.`;
      if (rows.length && rows.every((each) => each.entered || each.slip)) return onwards;
      const copy = rows.length || !typist.rows(typist.adjacentBoard(-1) ?? 0).length;
      return `Type a line, such as 3 12 ${example}${copy ? "" : `, or = for the last board’s ${noun}s`}.`;
    }
    case "board":
      return command.board === undefined ? onwards : `Enter goes to board ${command.board}.`;
    case "recall":
      return `Enter brings back ${noun} ${command.pair}’s line.`;
    case "erase":
      return `Enter erases ${noun} ${command.pair}’s line.`;
    case "ruling":
      return "Type the weighted or split score.";
    case "undo":
      return "Enter takes back the last line typed.";
    case "same pairs":
      return `Enter fills in the ${noun}s from the board before.`;
    default:
      return `Enter goes on to ${command.is === "names" ? "the names" : "Finish"}.`;
  }
}

function ParsedLine({ typist, text }: { typist: TravellerTypist; text: string }) {
  const { board, editing, sheet, outbox } = typist;
  const asked = { board, text, saw: editing?.saw, no_last_zero: sheet.options.no_last_zero };
  const { value, current } = useLive(
    apiUrl("/console/sessions/{session}/travellers/{section}/echo", { ...outbox.params, ...asked }),
  );
  if (!value) return null;
  const { line, problem, query, already } = value;
  const outcome = line?.outcome;
  const keeps = editing?.held?.held?.query && editing.held.entry.text === text;
  return (
    <div class={current ? "" : "stale"}>
      {problem && <span class="quiet">{problem}</span>}
      {line && outcome && (
        <>
          {line.ns} v {line.ew}: <ResultMark outcome={outcome} score={line.score} />
          {outcome.kind === "played" && outcome.lead && (
            <>
              , lead <CardMark card={outcome.lead} />
            </>
          )}
          {line.group > 1 && ` ${words.group(line.group)}.`}
          {already && " The board has this already."}
        </>
      )}
      {query && <p class="fault">{keeps ? "Enter saves it, in spite of the query." : query}</p>}
    </div>
  );
}
