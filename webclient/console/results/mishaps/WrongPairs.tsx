/** Boards played by pairs who were not meant to play them then. */
import { useState } from "preact/hooks";
import { type Api, asProblem } from "../../../shared/api";
import { Choice, Select } from "../../core/Controls";
import type { Play } from "../ResultLine";
import { type PartDraft, realDraft, realFrom } from "../drafts";
import { Part } from "../RulingFields";
import { boardsOf, OneBoard, OnePair, type TableProps } from "./questions";
import { Remedy } from "./Remedy";

/** Where a stray board's result comes from. */
interface Source {
  entered: number | null;
  draft: PartDraft;
}

const enteredAt = (plays: Play[]) => boardsOf(plays.filter((each) => each.entered));
const sourceFrom = (entered?: number): Source => ({
  entered: entered ?? null,
  draft: { ...realDraft(), weight: "" },
});

/** Or what has still to be chosen. */
function strayBoard(board: number, { entered, draft }: Source): Api["StrayBoard"] | string {
  try {
    return entered ? { board, entered } : { board, outcome: realFrom(draft) };
  } catch (error) {
    return `Board ${board}: ${asProblem(error).message}`;
  }
}

interface SourceProps {
  board: number;
  plays: Play[];
  source: Source;
  set: (source: Source) => void;
}

function SourceFields({ board, plays, source, set }: SourceProps) {
  const entered = enteredAt(plays);
  return (
    <div class="card stack" role="group" aria-label={`Board ${board}’s result`}>
      {entered.length ? (
        <Select
          label={`Board ${board}’s result`}
          options={[...entered, null]}
          value={source.entered}
          onChoose={(each) => set({ ...source, entered: each })}
          show={(each) => (each ? `The table entered it on board ${each}` : "I will enter it here")}
        />
      ) : (
        <b>Board {board}’s result</b>
      )}
      {!source.entered && <Part part={source.draft} set={(draft) => set({ ...source, draft })} />}
    </div>
  );
}

export function WrongPairs({ session, at, plays, board: given }: TableProps) {
  const first = plays[0] as Play;
  const [board, setBoard] = useState(given);
  const [ns, setNs] = useState<string | undefined>(first.ns);
  const [ew, setEw] = useState<string | undefined>(first.ew);
  const [chosen, choose] = useState<Source>();
  const source = chosen ?? sourceFrom(enteredAt(plays).find((each) => each === board));
  const stray = board ? strayBoard(board, source) : "Choose the board.";
  return (
    <Remedy
      session={session}
      mishap={
        typeof stray === "string"
          ? stray
          : { kind: "wrong_pairs", ...at, ...stray, ns: ns ?? "", ew: ew ?? "" }
      }
    >
      <OneBoard
        label="The board that was really played"
        boards={session.boards.map((each) => each.board)}
        value={board}
        set={setBoard}
      />
      <OnePair session={session} label="North–South was" value={ns} set={setNs} />
      <OnePair session={session} label="East–West was" value={ew} set={setEw} />
      {board && <SourceFields board={board} plays={plays} source={source} set={choose} />}
    </Remedy>
  );
}

export function WrongSet({ session, at, plays }: TableProps) {
  const own = boardsOf(plays.filter((each) => each.planned));
  const others = session.boards.map((each) => each.board).filter((each) => !own.includes(each));
  const [first, setFirst] = useState<number>();
  const [count, setCount] = useState(own.length);
  const [sources, setSources] = useState<Record<number, Source>>({});
  const [replay, setReplay] = useState(false);
  const boards = others.filter((each) => first && each >= first).slice(0, count);
  const sourceOf = (index: number) =>
    sources[index] ?? sourceFrom(enteredAt(plays).find((each) => each === own[index]));
  const strays = boards.map((board, index) => strayBoard(board, sourceOf(index)));
  const wanting = first ? strays.find((each) => typeof each === "string") : "Choose the board.";
  return (
    <Remedy
      session={session}
      mishap={
        wanting ?? { kind: "wrong_set", ...at, boards: strays as Api["StrayBoard"][], replay }
      }
    >
      <OneBoard
        label="The wrong set begins with board"
        boards={others}
        value={first}
        set={setFirst}
      />
      <Choice
        label="How many of them were played?"
        look="keys"
        options={own.map((_, index) => index + 1)}
        value={count}
        onChoose={setCount}
      />
      {boards.map((board, index) => (
        <SourceFields
          key={board}
          board={board}
          plays={plays}
          source={sourceOf(index)}
          set={(source) => setSources({ ...sources, [index]: source })}
        />
      ))}
      <Choice
        label="The table’s own boards"
        options={[false, true]}
        value={replay}
        onChoose={setReplay}
        show={(each) => (each ? "Play them later" : "Give averages")}
      />
    </Remedy>
  );
}
