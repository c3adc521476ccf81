/** Lets the director say what each column of a member list holds. */
import type { Api } from "../../shared/api";
import { Select } from "../core/Controls";
import { keysOf, range } from "../core/phrases";

/** How the director has asked for a member list to be read. The server guesses what is left out. */
export interface ReadingOptions {
  columns?: string;
  first_row?: number;
  sheet?: string;
  encoding?: string;
}

const COLUMN_LABELS: Record<Api["Column"], string> = {
  ignore: "Leave it out",
  forename: "First name",
  surname: "Surname",
  name: "Whole name: Ann Ash",
  surname_first: "Whole name: Ash Ann",
  national_id: "National number",
  email: "E-mail",
  phone: "Telephone",
  flags: "Flags",
  status: "Status: member, guest, left",
  left: "Date of leaving",
  handicap: "Handicap",
  stratum: "Stratum",
  grade: "National grade (NGS)",
  stationary: "Stationary: yes or no",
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
          label="Sheet"
          options={sheets}
          value={sheet}
          onChoose={(s) => choose({ sheet: s })}
        />
      )}
      <div class="member-fields alike">
        {columns.map(({ heading, examples }, index) => (
          <div key={index}>
            <Select
              label={`Column ${index + 1}${heading && `: ${heading}`}`}
              options={keysOf(COLUMN_LABELS)}
              value={holds[index]}
              onChoose={(what) => map(index, what)}
              show={(what) => COLUMN_LABELS[what]}
            />
            <small class="quiet">{examples.join(" · ") || "Empty"}</small>
          </div>
        ))}
      </div>
      <Select
        label="The first person is in row"
        options={range(1, Math.max(LATEST_START_ROW, first_row))}
        value={first_row}
        onChoose={(row) => choose({ ...choices, first_row: row })}
      />
      {doubts.length > 0 && !choices.columns && (
        <button onClick={() => map()}>These are right</button>
      )}
    </div>
  );
}
