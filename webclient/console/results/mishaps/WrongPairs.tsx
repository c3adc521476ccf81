/** Asks about boards that were played by pairs who were not meant to play them then. */
import { type Api, asProblem } from "../../../shared/api";
import { labelled } from "../../../shared/language/labels";
import { t } from "../../../shared/language/translate";
import { words } from "../../../shared/words";
import { Choice, Select } from "../../core/Controls";
import type { Play } from "../ResultLine";
import { type PartDraft, tableResultDraft, tableResultFrom } from "../drafts";
import { RulingPartFields } from "../RulingFields";
import { boardsOf, BoardChoice, PairSelect, type TableMishapProps } from "./questions";
import { Remedy } from "./Remedy";
import { useDraft } from "../../core/drafts";

/** Where a misplayed board's result comes from: the board it was entered on, or else a draft. */
interface ResultSource {
  entered: number | null;
  draft: PartDraft;
}

const enteredAt = (plays: Play[]) => boardsOf(plays.filter((each) => each.entered));
const sourceFrom = (entered?: number): ResultSource => ({
  entered: entered ?? null,
  draft: { ...tableResultDraft(), weight: "" },
});

/**
 * Returns a misplayed board with its result, or a sentence that says what has still to be chosen.
 */
function strayBoard(board: number, { entered, draft }: ResultSource): Api["StrayBoard"] | string {
  try {
    return entered ? { board, entered } : { board, outcome: tableResultFrom(draft) };
  } catch (error) {
    return labelled(words.board(board), asProblem(error).message);
  }
}

interface SourceProps {
  board: number;
  plays: Play[];
  source: ResultSource;
  set: (source: ResultSource) => void;
}

function SourceFields({ board, plays, source, set }: SourceProps) {
  const entered = enteredAt(plays);
  return (
    <div class="card stack" role="group" aria-label={t("Board {board}’s result", { board })}>
      {entered.length ? (
        <Select
          label={t("Board {board}’s result", { board })}
          options={[...entered, null]}
          value={source.entered}
          onChoose={(each) => set({ ...source, entered: each })}
          show={(each) =>
            each
              ? t("The table entered it on board {board}", { board: each })
              : t("I will enter it here")
          }
        />
      ) : (
        <b>{t("Board {board}’s result", { board })}</b>
      )}
      {!source.entered && (
        <RulingPartFields part={source.draft} set={(draft) => set({ ...source, draft })} />
      )}
    </div>
  );
}

export function WrongPairs({ session, at, plays, board: given }: TableMishapProps) {
  const first = plays[0] as Play;
  const [board, setBoard] = useDraft("board", given);
  const [ns, setNs] = useDraft<string | undefined>("ns", first.ns);
  const [ew, setEw] = useDraft<string | undefined>("ew", first.ew);
  const [chosen, choose] = useDraft<ResultSource | undefined>("source", undefined);
  const source = chosen ?? sourceFrom(enteredAt(plays).find((each) => each === board));
  const stray = board ? strayBoard(board, source) : t("Choose the board.");
  return (
    <Remedy
      session={session}
      mishap={
        typeof stray === "string"
          ? stray
          : { kind: "wrong_pairs", ...at, ...stray, ns: ns ?? "", ew: ew ?? "" }
      }
    >
      <BoardChoice
        label={t("The board that was really played")}
        boards={session.boards.map((each) => each.board)}
        value={board}
        set={setBoard}
      />
      <PairSelect
        session={session}
        label={t("North–South was")}
        value={ns}
        set={setNs}
        round={at.round}
      />
      <PairSelect
        session={session}
        label={t("East–West was")}
        value={ew}
        set={setEw}
        round={at.round}
      />
      {board && <SourceFields board={board} plays={plays} source={source} set={choose} />}
    </Remedy>
  );
}

export function WrongSet({ session, at, plays }: TableMishapProps) {
  const own = boardsOf(plays.filter((each) => each.planned));
  const others = session.boards.map((each) => each.board).filter((each) => !own.includes(each));
  const [first, setFirst] = useDraft<number | undefined>("first", undefined);
  const [count, setCount] = useDraft("count", own.length);
  const [sources, setSources] = useDraft<Record<number, ResultSource>>("sources", {});
  const [replay, setReplay] = useDraft("replay", false);
  const boards = others.filter((each) => first && each >= first).slice(0, count);
  const sourceOf = (index: number) =>
    sources[index] ?? sourceFrom(enteredAt(plays).find((each) => each === own[index]));
  const strays = boards.map((board, index) => strayBoard(board, sourceOf(index)));
  const whatIsMissing = first
    ? strays.find((each) => typeof each === "string")
    : t("Choose the board.");
  return (
    <Remedy
      session={session}
      mishap={
        whatIsMissing ?? { kind: "wrong_set", ...at, boards: strays as Api["StrayBoard"][], replay }
      }
    >
      <BoardChoice
        label={t("The wrong set begins with board")}
        boards={others}
        value={first}
        set={setFirst}
      />
      <Choice
        label={t("How many of them were played?")}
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
        label={t("The table’s own boards")}
        options={[false, true]}
        value={replay}
        onChoose={setReplay}
        show={(each) => (each ? t("Play them later") : t("Give averages"))}
      />
    </Remedy>
  );
}
