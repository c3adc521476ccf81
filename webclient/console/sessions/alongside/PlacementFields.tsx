/** Asks where in the hall a new session is played, and says what becomes of those in play. */
import type { Api } from "../../../shared/api";
import { tRich } from "../../../shared/language/rich";
import { t } from "../../../shared/language/translate";
import { fullDate } from "../../../shared/language/dates";
import { Choice, Select } from "../../core/Controls";
import { numberedPhrases } from "../../core/wording/numberedPhrases";
import { MOST_TABLES, range } from "../../core/wording/phrases";
import { href } from "../../core/route";
import { today } from "../../core/wording/times";

export type Placement = Pick<Api["NewSession"], "first_table" | "own_boards">;

export const USUAL_PLACEMENT: Placement = { first_table: null, own_boards: false };

interface Props {
  value: Placement;
  set: (value: Placement) => void;
  /** The unfinished sessions that the new one is to be played alongside. */
  inPlay: Api["TonightsSession"][];
}

/** Says that each session in play stays open, and asks after one that may have been forgotten. */
export function StayingOpen({ inPlay }: Pick<Props, "inPlay">) {
  return (
    <>
      {inPlay.map((each) =>
        each.details.date === today().date ? (
          <p key={each.id}>
            {tRich("<b>{title}</b> stays open, and carries on at {tables}.", {
              title: each.details.title,
              tables: numberedPhrases.tablesSpanned(each.tables),
            })}
          </p>
        ) : (
          <p key={each.id} class="notice">
            {tRich(
              "<b>{title} of {date} is not today’s.</b> It would stay open, and keep {tables}. If it is over, <link>finish it first</link>.",
              {
                title: each.details.title,
                date: fullDate(each.details.date),
                tables: numberedPhrases.tablesSpanned(each.tables),
                link: (text) => <a href={href("tonight", each.id, "finish")}>{text}</a>,
              },
            )}
          </p>
        ),
      )}
    </>
  );
}

export function FirstTableField({ value, set, inPlay }: Props) {
  const isFree = (table: number) => !inPlay.some(({ tables }) => tables.includes(table));
  const lowest = inPlay.length ? 1 : 2;
  return (
    <Select
      label={t("First table")}
      options={[null, ...range(lowest, MOST_TABLES - 1).filter(isFree)]}
      value={value.first_table}
      onChoose={(first_table) => set({ ...value, first_table })}
      show={(table) =>
        table || !inPlay.length
          ? t("Table {table}", { table: table ?? 1 })
          : t("The next that is free")
      }
    />
  );
}

export function SameBoardsField({ value, set }: Omit<Props, "inPlay">) {
  return (
    <Choice
      label={t("Which boards does it play?")}
      look="cards"
      options={[false, true]}
      value={value.own_boards}
      onChoose={(own_boards) => set({ ...value, own_boards })}
      show={(own) => (
        <>
          <b>{own ? t("Different boards") : t("The same boards, or some of them")}</b>
          {own
            ? t("Each session’s boards are shown as soon as it finishes.")
            : t("Unplayed boards stay hidden until both have finished.")}
        </>
      )}
    />
  );
}
