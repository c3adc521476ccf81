/** The fields that choose which dates a competition covers. */
import { type Api, Problem } from "../../shared/api";
import { Field } from "../../shared/Form";
import { longDate } from "../../shared/Rankings";
import { Select } from "../core/Controls";
import { type FieldWords, optionWords } from "../editing/fieldWords";
import { keysOf } from "../core/phrases";

type Period = Api["Period"];

const SPANS: Record<Api["Span"], string> = {
  year: "The calendar year",
  season: "A season, between two months",
  rolling: "The last twelve months",
  month: "The calendar month",
  dates: "Between two dates",
  all: "All time",
};
const MONTHS =
  "January February March April May June July August September October November December".split(
    " ",
  );
const MONTH_NUMBERS = MONTHS.map((_, index) => index + 1);

const monthInWords = (month: number) => MONTHS[month - 1] ?? "";
const dayInWords = (day: string | null) => (day ? longDate(day) : "");

export const PERIOD_WORDS: FieldWords<Period> = {
  span: optionWords("Period", SPANS),
  first_month: ["The season’s first month", monthInWords],
  last_month: ["The season’s last month", monthInWords],
  start: ["First day", dayInWords],
  end: ["Last day", dayInWords],
};

/** Reads a whole number, or throws a `Problem` about `field`. Empty text gives `none`. */
export function parseWholeNumber(typed: string, field: string, none: number): number {
  if (!/^\d{0,6}$/.test(typed.trim())) throw new Problem("Enter a whole number.", 422, field);
  return typed.trim() ? Number(typed) : none;
}

export function PeriodFields({ value, set }: { value: Period; set: (value: Period) => void }) {
  const month = (label: string, name: "first_month" | "last_month") => (
    <Select
      label={label}
      options={MONTH_NUMBERS}
      value={value[name]}
      onChoose={(chosen) => set({ ...value, [name]: chosen })}
      show={monthInWords}
    />
  );
  const day = (label: string, name: "start" | "end") => (
    <Field
      label={label}
      name={name}
      type="date"
      value={value[name] ?? ""}
      onInput={(typed) => set({ ...value, [name]: typed || null })}
    />
  );
  return (
    <>
      <Select
        label="Period"
        options={keysOf(SPANS)}
        value={value.span}
        onChoose={(span) => set({ ...value, span })}
        show={(each) => SPANS[each]}
      />
      {value.span === "season" && (
        <div class="pair-of-fields">
          {month("From", "first_month")}
          {month("To", "last_month")}
        </div>
      )}
      {value.span === "dates" && day("First day", "start")}
      {value.span === "dates" && day("Last day (optional)", "end")}
    </>
  );
}
