/** Lists the evening's boards, and every contestant's figure on each. */
import { useState } from "preact/hooks";
import type { Api } from "../shared/api";
import { formatScore } from "../shared/results/scores";
import { words } from "../shared/words";
import { useEvening } from "./host";
import { CardLink, namesOf } from "./parts";
import { explorerWords } from "./words";

export function BoardsPage() {
  const { boards } = useEvening().evening;
  const fields = [...new Set(boards.map((each) => each.field))];
  return (
    <>
      {!boards.length && <p>{explorerWords.noBoards}</p>}
      {fields.map((field) => (
        <Field key={field} field={field} boards={boards.filter((each) => each.field === field)} />
      ))}
    </>
  );
}

interface FieldProps {
  field: string;
  boards: Api["EveningBoard"][];
}

// The grid has thousands of cells, so it is drawn only once opened. It stays open for Back.
let gridIsOpen = false;

function Field({ field, boards }: FieldProps) {
  const { evening, own, link } = useEvening();
  const [open, setOpen] = useState(gridIsOpen);
  const ownBoards = own?.field === field ? own.boards : [];
  return (
    <section class="stack">
      {field && <h2>{boards[0]?.field_name}</h2>}
      {ownBoards.length > 0 && <p class="quiet">{explorerWords.ownUnderEach}</p>}
      <p class="board-tiles numbered">
        {boards.map(({ board }) => {
          const { figure, percent } = ownBoards.find((each) => each.board === board) ?? {};
          return (
            <a key={board} class="button" href={link({ page: "board", field, board })}>
              <span class="unseen">{words.boardHeading}</span> {board}{" "}
              <span>{formatScore(evening.unit, figure, percent)}</span>
            </a>
          );
        })}
      </p>
      <details open={open} onToggle={(event) => setOpen((gridIsOpen = event.currentTarget.open))}>
        <summary>{explorerWords.everyScore}</summary>
        {open && <EveryScore field={field} boards={boards} />}
      </details>
    </section>
  );
}

function EveryScore({ field, boards }: FieldProps) {
  const { evening, own, link } = useEvening();
  const cards = evening.cards.filter((each) => each.field === field && each.boards.length);
  return (
    <div class="scrolls" tabIndex={0} role="region" aria-label={explorerWords.everyScore}>
      <table class="linked grid-of-scores aligned">
        <thead>
          <tr>
            <th>{cards[0]?.pair.noun}</th>
            {boards.map(({ board }) => (
              <th key={board}>
                <a class="cell" href={link({ page: "board", field, board })}>
                  {board}
                </a>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cards.map((card) => (
            <tr key={card.pair.id} class={card === own ? "own" : ""}>
              <th>
                <CardLink pair={card.pair.number}>
                  {card.pair.number} <span class="if-wide">{namesOf(card)}</span>
                </CardLink>
              </th>
              {boards.map(({ board }) => {
                const played = card.boards.find((each) => each.board === board);
                const to = link({ page: "result", pair: card.pair.number, board });
                return (
                  <td key={board}>
                    {played && (
                      <a class="cell" href={to}>
                        {formatScore(evening.unit, played.figure, played.percent) || "–"}
                      </a>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
