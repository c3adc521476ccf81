/** Asks how long a knock-out's matches are, and says which boards they will need. */
import type { Api } from "../../../shared/api";
import { tRich } from "../../../shared/language/rich";
import { t, tPlural } from "../../../shared/language/translate";
import { Select } from "../../core/Controls";
import { range } from "../../core/wording/phrases";

const MOST_BOARDS = 48;
const LONGEST_STANZA = 16;
const MOST_STANZAS = 4;
/** A shorter match is always played straight through. */
const FEWEST_FOR_STANZAS = 12;

export type Length = Pick<Api["KnockOutView"], "boards" | "stanzas">;

interface Props {
  view: Api["KnockOutView"];
  value: Length;
  set: (value: Length) => void;
}

export function MatchLength({ view, value, set }: Props) {
  const { boards, stanzas } = value;
  const isExtra = view.task === "extra_boards";
  const fewestStanzas = (count: number) => Math.ceil(count / LONGEST_STANZA);
  const last = view.first_board + boards - 1;
  return (
    <>
      <Select
        label={isExtra ? t("Extra boards") : t("Boards in each match")}
        options={range(1, isExtra ? LONGEST_STANZA : MOST_BOARDS)}
        value={boards}
        onChoose={(chosen) => set({ boards: chosen, stanzas: fewestStanzas(chosen) })}
      />
      {!isExtra && (boards >= FEWEST_FOR_STANZAS || stanzas > 1) && (
        <Select
          label={t("Teams score up")}
          options={range(fewestStanzas(boards), MOST_STANZAS)}
          value={stanzas}
          onChoose={(chosen) => set({ boards, stanzas: chosen })}
          show={(each) =>
            each > 1
              ? tPlural("After {count} stanza", "After each of {count} stanzas", each)
              : t("At the end of the match")
          }
        />
      )}
      <p>
        {boards > 1
          ? tRich("Each match needs <b>boards {first}–{last}</b>, at both of its tables.", {
              first: view.first_board,
              last,
            })
          : tRich("Each match needs <b>board {board}</b>, at both of its tables.", { board: last })}
      </p>
    </>
  );
}
