/** The fields that say where a session's strata come from. */
import type { Api } from "../../shared/api";
import { t } from "../../shared/language/translate";
import { Select } from "../core/Controls";
import { percentage } from "../core/wording/punctuation";
import type { FieldWords } from "../editing/fieldWords";

type Rules = Api["Rules"];

/** The bands of the national grades, strongest first, by the percentage at which each begins. */
// Translators: The English Bridge Union names its grades after cards. Keep the commas and the order.
const BANDS = t("Ace, King, Queen, Jack, Ten, Nine, Eight, Seven, Six, Five, Four, Three")
  .split(/, */)
  .map((name, at) => ({ name, from: 61 - 2 * at }));

function bandInWords(from: number): string {
  const band = BANDS.find((each) => each.from === from);
  return band ? `${band.name} (${percentage(from)})` : percentage(from);
}

export const STRATA_WORDS: FieldWords<Pick<Rules, "stratum_a_from" | "stratum_b_from">> = {
  stratum_a_from: [t("Stratum A is from"), bandInWords],
  stratum_b_from: [t("Stratum B is from"), bandInWords],
};

export function StrataFields({ value, set }: { value: Rules; set: (value: Rules) => void }) {
  if (!value.stratified) return null;
  const boundary = (name: keyof typeof STRATA_WORDS) => (
    <Select
      label={STRATA_WORDS[name][0]}
      options={Array.from(new Set([...BANDS.map((each) => each.from), value[name]]))}
      value={value[name]}
      onChoose={(from) => set({ ...value, [name]: from })}
      show={bandInWords}
    />
  );
  return (
    <>
      <Select
        label={t("A player’s stratum")}
        options={[false, true]}
        value={value.strata_by_grade}
        onChoose={(strata_by_grade) => set({ ...value, strata_by_grade })}
        show={(byGrade) =>
          byGrade ? t("From the national grade") : t("As chosen for each member")
        }
      />
      {value.strata_by_grade && (
        <>
          <div class="pair-of-fields">
            {boundary("stratum_a_from")}
            {boundary("stratum_b_from")}
          </div>
          <p class="quiet">
            {t("Below that is C. A player with no grade keeps the stratum on their member page.")}
          </p>
        </>
      )}
    </>
  );
}
