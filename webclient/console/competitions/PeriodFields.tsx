/** The fields that choose which dates a competition covers. */
import { type Api, Problem } from "../../shared/api";
import { Field } from "../../shared/Form";
import { fullDate, monthName } from "../../shared/language/dates";
import { t, tContext } from "../../shared/language/translate";
import { Select } from "../core/Controls";
import { type FieldWords, optionWords } from "../editing/fieldWords";
import { keysOf, range } from "../core/wording/phrases";

type Period = Api["Period"];

const SPANS: Record<Api["Span"], string> = {
  year: t("The calendar year"),
  season: t("A season, between two months"),
  rolling: t("The last twelve months"),
  month: t("The calendar month"),
  dates: t("Between two dates"),
  all: t("All time"),
};
const MONTH_NUMBERS = range(1, 12);
const dayInWords = (day: string | null) => (day ? fullDate(day) : "");

export const PERIOD_WORDS: FieldWords<Period> = {
  span: optionWords(t("Period"), SPANS),
  first_month: [t("The season’s first month"), monthName],
  last_month: [t("The season’s last month"), monthName],
  start: [t("First day"), dayInWords],
  end: [t("Last day"), dayInWords],
};

/** Reads a whole number, or throws a `Problem` about `field`. Empty text gives `none`. */
export function parseWholeNumber(typed: string, field: string, none: number): number {
  if (!/^\d{0,6}$/.test(typed.trim())) throw new Problem(t("Enter a whole number."), 422, field);
  return typed.trim() ? Number(typed) : none;
}

export function PeriodFields({ value, set }: { value: Period; set: (value: Period) => void }) {
  const month = (label: string, name: "first_month" | "last_month") => (
    <Select
      label={label}
      options={MONTH_NUMBERS}
      value={value[name]}
      onChoose={(chosen) => set({ ...value, [name]: chosen })}
      show={monthName}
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
        label={t("Period")}
        options={keysOf(SPANS)}
        value={value.span}
        onChoose={(span) => set({ ...value, span })}
        show={(each) => SPANS[each]}
      />
      {value.span === "season" && (
        <div class="pair-of-fields">
          {month(tContext("start of a period", "From"), "first_month")}
          {month(tContext("end of a period", "To"), "last_month")}
        </div>
      )}
      {value.span === "dates" && day(t("First day"), "start")}
      {value.span === "dates" && day(t("Last day (optional)"), "end")}
    </>
  );
}
