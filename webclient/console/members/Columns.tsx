/** Saying what each column of a member list holds. */
import type { Api } from "../../shared/api";
import { Select } from "../core/Controls";
import { keysOf, range } from "../core/phrases";

export interface Choices {
  columns?: string;
  first_row?: number;
  sheet?: string;
  encoding?: string;
}

const HOLDS: Record<Api["Column"], string> = {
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
};
const LAST_FIRST_ROW = 31;

interface Props {
  preview: Api["ImportPreview"];
  choices: Choices;
  choose: (choices: Choices) => void;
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
      {columns.map(({ heading, examples }, index) => (
        <div key={index}>
          <Select
            label={`Column ${index + 1}${heading && `: ${heading}`}`}
            options={keysOf(HOLDS)}
            value={holds[index]}
            onChoose={(what) => map(index, what)}
            show={(what) => HOLDS[what]}
          />
          <small class="quiet">{examples.join(" · ") || "Empty"}</small>
        </div>
      ))}
      <Select
        label="The first person is in row"
        options={range(1, Math.max(LAST_FIRST_ROW, first_row))}
        value={first_row}
        onChoose={(row) => choose({ ...choices, first_row: row })}
      />
      {doubts.length > 0 && !choices.columns && (
        <button onClick={() => map()}>These are right</button>
      )}
    </div>
  );
}
