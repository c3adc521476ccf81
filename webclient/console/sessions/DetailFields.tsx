/** The fields for a session's title, date, director and other details. */
import { type Api, Problem } from "../../shared/api";
import { fieldBinder, Field } from "../../shared/Form";
import { longDate } from "../../shared/Rankings";
import { Checkbox } from "../core/Controls";
import type { FieldWords } from "../editing/fieldWords";

type Details = Api["VersionedDetails"];

export type TypedDetails = Omit<Details, "ecats_session"> & { ecats_session: string };

export const DETAIL_WORDS: FieldWords<Details> = {
  title: "Title",
  date: ["Date", longDate],
  suffix: "Suffix",
  director: "Director’s name",
  scorer: "Scorer’s name",
  ecats_session: "ECATS session number",
};

/**
 * Turns what was typed into a session's details, or throws a `Problem` about the field at fault.
 */
export function detailsFrom(typed: TypedDetails): Details {
  const ecats = typed.ecats_session.trim();
  if (!typed.date) throw new Problem("Enter the date.", 422, "date");
  if (!/^\d*$/.test(ecats)) {
    throw new Problem("An ECATS session number has only digits.", 422, "ecats_session");
  }
  return { ...typed, ecats_session: ecats ? Number(ecats) : null };
}

interface Props {
  value: TypedDetails;
  set: (value: TypedDetails) => void;
}

export function DetailFields({ value, set }: Props) {
  const bind = fieldBinder(value, set);
  return (
    <>
      <Field label="Title" {...bind("title")} />
      <Field label="Date" {...bind("date")} type="date" />
      <Field label="Suffix" hint="Only for a second session on one day." {...bind("suffix")} />
      <Field label="Director’s name" {...bind("director")} />
      <Field label="Scorer’s name" {...bind("scorer")} />
      <Field
        label="ECATS session number"
        hint="Only for a simultaneous pairs."
        {...bind("ecats_session")}
        digits
      />
      <Checkbox
        label="Counts in competitions"
        hint="Switch this off to keep it out of the club’s ladders."
        on={value.in_competitions && !value.practice}
        onChange={(in_competitions) => set({ ...value, in_competitions })}
      />
      <Checkbox
        label="A practice session"
        hint="It counts for nothing: no master points, table money or files to upload."
        on={value.practice}
        onChange={(practice) => set({ ...value, practice })}
      />
    </>
  );
}
