/** The choices and fields that starting a final and starting a consolation share. */
import type { Api } from "../../shared/api";
import { Field } from "../../shared/Form";
import { t } from "../../shared/language/translate";
import { Choice, Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { range } from "../core/wording/phrases";
import { percentage } from "../core/wording/punctuation";
import { today } from "../core/wording/times";
import { EVENT_KINDS } from "../eventKinds/registry";

export type Stage = Api["QualifyingView"];
export interface StageProps {
  event: string;
  stage: Stage;
}

const SEATINGS = { seeded: t("Seeded by the qualifying"), drawn: t("Drawn at random") };

export const everyRow = ({ lists }: Stage) =>
  ([] as Api["CandidateView"][]).concat(...lists.map((each) => each.rows));
const shareInWords = (share: number) => (share ? percentage(share) : t("Nothing"));

/** Keeps the choices that a final and a consolation share, and returns them with their fields. */
export function useNextSession(draftName: string, { contests }: Stage) {
  const [chosen, choose] = useDraft(draftName, {
    date: today().date,
    seating: "seeded" as Api["FinalSeating"],
    contest: contests[0] ?? "pairs",
  });
  const fields = (
    <>
      {contests.length > 1 && (
        <Select
          label={t("Kind of event")}
          options={contests}
          value={chosen.contest}
          onChoose={(contest) => choose({ ...chosen, contest })}
          show={(each) => EVENT_KINDS[each].label}
        />
      )}
      <Choice
        label={t("Seats")}
        look="long"
        options={["seeded", "drawn"] as const}
        value={chosen.seating}
        onChoose={(seating) => choose({ ...chosen, seating })}
        show={(each) => SEATINGS[each]}
      />
      <Field
        label={t("Date")}
        name="date"
        type="date"
        value={chosen.date}
        onInput={(date) => choose({ ...chosen, date })}
      />
    </>
  );
  return { chosen, fields, counted: EVENT_KINDS[chosen.contest].entrant.counted };
}

export function CarryForward({
  value,
  onChoose,
}: {
  value: number;
  onChoose: (share: number) => void;
}) {
  return (
    <Select
      label={t("Carried forward from the qualifying")}
      options={range(0, 100)}
      value={value}
      onChoose={onChoose}
      show={shareInWords}
    />
  );
}
