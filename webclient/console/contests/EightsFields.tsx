/** The fields that choose how the four results of a board are scored, at teams of eight. */
import type { Api } from "../../shared/api";
import { Field, fieldBinder } from "../../shared/Form";
import { t } from "../../shared/language/translate";
import { Select } from "../core/Controls";
import { keysOf, range } from "../core/wording/phrases";
import { optionWords } from "../editing/fieldWords";

export const EIGHTS_METHODS: Record<Api["EightsMethod"], string> = {
  two_matches: t("Two matches of four, added"),
  cross_imps: t("Cross-IMPs: four comparisons"),
  // Translators: In teams of eight, the four scores are added, and the total is turned into IMPs.
  added_wider_scale: t("Add, then IMP: wider scale"),
  added_usual_scale: t("Add, then IMP: usual scale"),
};
const USUAL_VP_MULTIPLE: Record<Api["EightsMethod"], number> = {
  two_matches: 2,
  cross_imps: 8,
  added_wider_scale: 1,
  added_usual_scale: 2,
};

export const EIGHTS_WORDS = {
  eights: optionWords(t("The four scores on a board"), EIGHTS_METHODS),
  eights_imp_scale: t("Wider IMP scale"),
  // Translators: The answer follows: "The boards played", or "2 times the boards".
  eights_vp_multiple: t("Use the VP scale for"),
};

const timesBoards = (times: number) =>
  times === 1 ? t("The boards played") : t("{number} times the boards", { number: times });

interface Props {
  value: Api["Rules"];
  set: (value: Api["Rules"]) => void;
}

export function EightsFields({ value, set }: Props) {
  return (
    <>
      <Select
        label={t("The four scores on a board")}
        options={keysOf(EIGHTS_METHODS)}
        value={value.eights}
        onChoose={(eights) => set({ ...value, eights })}
        show={(each) => EIGHTS_METHODS[each]}
      />
      {value.eights === "added_wider_scale" && (
        <Field
          label={EIGHTS_WORDS.eights_imp_scale}
          hint={t(
            "Leave it empty for the usual scale times √2, which begins 30 70 130 180. Or type the least total for each of 1 to 24 IMPs.",
          )}
          {...fieldBinder(value, set)("eights_imp_scale")}
        />
      )}
      {(value.matches === "discrete" || value.matches === "continuous") && (
        <Select
          label={EIGHTS_WORDS.eights_vp_multiple}
          options={range(0, 8)}
          value={value.eights_vp_multiple}
          onChoose={(eights_vp_multiple) => set({ ...value, eights_vp_multiple })}
          show={(times) =>
            times
              ? timesBoards(times)
              : t("{choice} (usual)", { choice: timesBoards(USUAL_VP_MULTIPLE[value.eights]) })
          }
        />
      )}
    </>
  );
}
