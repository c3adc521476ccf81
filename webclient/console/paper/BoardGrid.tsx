/** Every board, with its number of lines. */
import { plural } from "../../shared/words";
import { aside } from "./LineBox";
import type { Typist } from "./typist";

interface Props {
  typist: Typist;
  planned: boolean;
  typing: boolean;
}

export function BoardGrid({ typist, planned, typing }: Props) {
  const boards = typist.sheet.boards.map(({ board }) => {
    const rows = typist.rows(board);
    const entered = rows.filter((each) => each.entered).length;
    return { board, entered, due: rows.length, held: rows.some((each) => each.slip?.held) };
  });
  // With no movement, a board looks complete when it has as many lines as any.
  const most = Math.max(1, ...boards.map((each) => each.entered));
  return (
    <div class="tiles" role="group" aria-label="Boards">
      {boards.map(({ board, entered, due, held }) => (
        <button
          key={board}
          class={`pace ${held ? "late" : entered === (planned ? due : most) ? "done" : ""}`}
          tabIndex={typing ? -1 : 0} // while typing, b12 is quicker than Tab
          aria-current={typist.board === board}
          aria-label={`Board ${board}: ${planned ? `${entered}/${due} lines` : plural(entered, "line")}`}
          {...aside(() => typist.open(board))}
        >
          <b>{board}</b> {planned ? `${entered}/${due}` : entered || "–"}
        </button>
      ))}
    </div>
  );
}
