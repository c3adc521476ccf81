/** Lets the director say what each column of a member list holds. */
import type { Api } from "../../shared/api";
import { t, tContext } from "../../shared/language/translate";
import { Select } from "../core/Controls";
import { keysOf, range } from "../core/wording/phrases";

/** How the director has asked for a member list to be read. The server guesses what is left out. */
export interface ReadingOptions {
  columns?: string;
  first_row?: number;
  sheet?: string;
  encoding?: string;
}

const COLUMN_LABELS: Record<Api["Column"], string> = {
  ignore: t("Leave it out"),
  forename: t("First name"),
  surname: t("Surname"),
  // Translators: Ann is a first name and Ash is a surname.
  name: t("Whole name: Ann Ash"),
  surname_first: t("Whole name: Ash Ann"),
  national_id: t("National number"),
  email: t("E-mail"),
  phone: t("Telephone"),
  flags: t("Flags"),
  // Translators: A column that says whether somebody is a member, a guest or has left.
  status: t("Status: member, guest, left"),
  left: t("Date of leaving"),
  handicap: t("Handicap"),
  // Translators: A class of players by strength: A, B or C.
  stratum: t("Stratum"),
  grade: t("National grade (NGS)"),
  // Translators: A stationary player needs to stay at one table.
  stationary: t("Stationary: yes or no"),
};
const LATEST_START_ROW = 31;

interface Props {
  preview: Api["ImportPreview"];
  choices: ReadingOptions;
  choose: (choices: ReadingOptions) => void;
}

export function Columns({ preview, choices, choose }: Props) {
  const { sheets, sheet, first_row, columns, doubts } = preview;
  const holds = (choices.columns?.split(",") ?? columns.map((c) => c.holds)) as Api["Column"][];
  const map = (index?: number, what?: string) =>
    choose({ ...choices, columns: holds.map((each, at) => (at === index ? what : each)).join() });
  return (
    <div class="stack">
      {sheets.length > 1 && (
        <Select
          label={tContext("of a spreadsheet", "Sheet")}
          options={sheets}
          value={sheet}
          onChoose={(s) => choose({ sheet: s })}
        />
      )}
      <div class="member-fields alike">
        {columns.map(({ heading, examples }, index) => (
          <div key={index}>
            <Select
              label={
                heading
                  ? t("Column {number}: {heading}", { number: index + 1, heading })
                  : t("Column {number}", { number: index + 1 })
              }
              options={keysOf(COLUMN_LABELS)}
              value={holds[index]}
              onChoose={(what) => map(index, what)}
              show={(what) => COLUMN_LABELS[what]}
            />
            <small class="quiet">
              {examples.join(" · ") || tContext("column of a spreadsheet", "Empty")}
            </small>
          </div>
        ))}
      </div>
      <Select
        label={t("The first person is in row")}
        options={range(1, Math.max(LATEST_START_ROW, first_row))}
        value={first_row}
        onChoose={(row) => choose({ ...choices, first_row: row })}
      />
      {doubts.length > 0 && !choices.columns && (
        <button onClick={() => map()}>{t("These are right")}</button>
      )}
    </div>
  );
}
