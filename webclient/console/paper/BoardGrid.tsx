/** Shows a button for every board, with the number of traveller lines that it has. */
import { t, tPlural } from "../../shared/language/translate";
import { keepingFocus } from "./LineBox";
import type { TravellerTypist } from "./state/typist";

interface Props {
  typist: TravellerTypist;
  planned: boolean;
  typing: boolean;
}

export function BoardGrid({ typist, planned, typing }: Props) {
  const boards = typist.sheet.boards.map(({ board, lacking }) => {
    const rows = typist.rows(board);
    const entered = rows.filter((each) => each.entered).length;
    const held = typist.outbox.held.some((each) => each.entry.board === board);
    const done = planned ? entered === rows.length : entered > 0 && !lacking.length;
    return { board, entered, due: rows.length, held, done };
  });
  return (
    <div class="tiles" role="group" aria-label={t("Boards")}>
      {boards.map(({ board, entered, due, held, done }) => (
        <button
          key={board}
          class={`pace ${held ? "late" : done ? "done" : ""}`}
          tabIndex={typing ? -1 : 0} // While typing, b12 is quicker than Tab.
          aria-current={typist.board === board}
          aria-label={
            planned
              ? t("Board {board}: {entered}/{due} lines", { board, entered, due })
              : tPlural("Board {board}: {count} line", "Board {board}: {count} lines", entered, {
                  board,
                })
          }
          {...keepingFocus(() => typist.open(board))}
        >
          <b>{board}</b> {planned ? `${entered}/${due}` : entered || "–"}
        </button>
      ))}
    </div>
  );
}
