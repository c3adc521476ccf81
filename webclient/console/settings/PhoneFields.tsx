/** The fields for what phones ask and show, for the club or for one kind of night. */
import type { Api } from "../../shared/api";
import { tRich } from "../../shared/language/rich";
import { t, tContext } from "../../shared/language/translate";
import { Checkbox, Choice } from "../core/Controls";
import { keysOf } from "../core/wording/phrases";
import { type FieldWords, optionWords } from "../editing/fieldWords";

const LEAD_OPTIONS = { required: t("Always"), optional: t("May be skipped"), off: t("Never") };
const HOLD_OPTIONS = {
  never: t("At no table"),
  sharing: t("At tables that share"),
  always: t("At every table"),
};
const LOST_BOARD_OPTIONS = {
  average: tContext("artificial score", "Average"),
  average_minus: t("Average minus"),
  average_plus: t("Average plus"),
  not_played: t("No score"),
};
export const PHONE_WORDS: FieldWords<Api["PhoneSettings"]> = {
  lead: optionWords(t("Ask for the opening lead"), LEAD_OPTIONS),
  hold: optionWords(t("Hold the other results back until the round ends"), HOLD_OPTIONS),
  lost_board: optionWords(
    t("For a board that there was no time to play, offer first"),
    LOST_BOARD_OPTIONS,
  ),
};
const SHOWN_AFTER_BOARD = [
  ["traveller", t("The board’s other results")],
  ["place", t("Each pair’s place so far")],
  ["percentage", t("Each pair’s percentage so far")],
  ["hands", t("The hands, makeable contracts and par")],
  ["check_lead", t("A warning if the lead does not fit the deal")],
] as const;
const ALLOWED_AFTER_BOARD = [
  ["enter_deals", t("Enter the cards of a board that was shuffled by hand")],
  ["auctions", t("Add its auction to a result")],
] as const;
const ALLOWED_DURING_BOARD = [
  ["recording", t("A kibitzer or the dummy may record the bidding and play")],
] as const;

interface Props {
  value: Api["PhoneSettings"];
  set: (value: Api["PhoneSettings"]) => void;
}

type Tick = (
  typeof SHOWN_AFTER_BOARD | typeof ALLOWED_AFTER_BOARD | typeof ALLOWED_DURING_BOARD
)[number];

function Ticks({ legend, ticks, value, set }: Props & { legend: string; ticks: readonly Tick[] }) {
  return (
    <fieldset>
      <legend>{legend}</legend>
      {ticks.map(([name, label]) => (
        <Checkbox
          key={name}
          label={label}
          on={value[name]}
          onChange={(on) => set({ ...value, [name]: on })}
        />
      ))}
    </fieldset>
  );
}

/** The fields for what a table is asked, and what else it may enter. */
export function EntryFields(props: Props) {
  const { value: phones, set } = props;
  return (
    <>
      <Choice
        label={t("Ask for the opening lead")}
        options={keysOf(LEAD_OPTIONS)}
        value={phones.lead}
        onChoose={(lead) => set({ ...phones, lead })}
        show={(lead) => LEAD_OPTIONS[lead]}
      />
      <Ticks legend={t("During each board")} ticks={ALLOWED_DURING_BOARD} {...props} />
      <Ticks legend={t("After each board, a table may")} ticks={ALLOWED_AFTER_BOARD} {...props} />
      <Choice
        label={t("For a board that there was no time to play, offer first")}
        look="long"
        options={keysOf(LOST_BOARD_OPTIONS)}
        value={phones.lost_board}
        onChoose={(lost_board) => set({ ...phones, lost_board })}
        show={(lost) => LOST_BOARD_OPTIONS[lost]}
      />
    </>
  );
}

/** The fields for what the phones and the display show during play. */
export function ShownFields(props: Props) {
  const { value: phones, set } = props;
  return (
    <>
      <Ticks legend={t("After each board, show")} ticks={SHOWN_AFTER_BOARD} {...props} />
      <Choice
        label={t("Hold the other results back until the round ends")}
        look="long"
        options={keysOf(HOLD_OPTIONS)}
        value={phones.hold}
        onChoose={(hold) => set({ ...phones, hold })}
        show={(hold) => HOLD_OPTIONS[hold]}
      />
      <fieldset>
        <legend>
          {tRich("On the <link>room display</link>, show", {
            link: (text) => <a href="/display">{text}</a>,
          })}
        </legend>
        <Checkbox
          label={t("The ranking during play")}
          on={phones.room_ranking}
          onChange={(room_ranking) => set({ ...phones, room_ranking })}
        />
      </fieldset>
    </>
  );
}
