/** The fields for the finer points of scoring, which a club usually settles once. */
import type { Api } from "../../shared/api";
import { t } from "../../shared/language/translate";
import { Checkbox, Select } from "../core/Controls";
import { type AnyFieldWords, type FieldWords, optionWords } from "../editing/fieldWords";
import { keysOf, range } from "../core/wording/phrases";
import { LEVELS, scaleInWords } from "../masterpoints/scales";

type Conventions = Api["Conventions"];

const SHORT_BOARDS = { neuberg: t("Scale up (Neuberg)"), hand: t("As when scoring by hand") };

// Translators: One score is left out at each end, if a board has at least four.
const USUAL_DROP = t("1, from four scores or more");

export const CONVENTION_WORDS: FieldWords<Conventions> & AnyFieldWords = {
  short_boards: optionWords(t("A board with fewer results"), SHORT_BOARDS),
  butler_drop: [t("Butler: scores left out at each end"), (drop) => String(drop ?? USUAL_DROP)],
  average_imps: t("Average plus, in IMPs"),
  average_points: t("Average plus, in aggregate points"),
  masterpoint_scale: [t("Masterpoint scale"), scaleInWords],
  scale: optionWords(t("Masterpoint level"), LEVELS),
  ums_code: t("UMS code"),
};

export function ConventionFields({
  value,
  set,
}: {
  value: Conventions;
  set: (value: Conventions) => void;
}) {
  const bind = <Name extends keyof Conventions>(name: Name) => ({
    value: value[name],
    onChoose: (chosen: Conventions[Name]) => set({ ...value, [name]: chosen }),
  });
  return (
    <>
      <Select
        label={t("A board with fewer results")}
        options={keysOf(SHORT_BOARDS)}
        {...bind("short_boards")}
        show={(way) => SHORT_BOARDS[way]}
      />
      <div>
        <Checkbox
          label={t("Use the small-group rule")}
          on={value.small_groups}
          onChange={(small_groups) => set({ ...value, small_groups })}
        />
        <p class="quiet">
          {t(
            "Once play is over, a score with nothing to compare it with gets average plus, and a very small group of two or three shares 60% a pair.",
          )}
        </p>
      </div>
      <h2>{t("IMPs and aggregate")}</h2>
      <Select
        label={t("Butler: scores left out at each end")}
        options={[null, ...range(0, 10)]}
        {...bind("butler_drop")}
        value={value.butler_drop ?? null}
        show={(drop) => drop ?? USUAL_DROP}
      />
      <Select label={t("Average plus, in IMPs")} options={range(1, 10)} {...bind("average_imps")} />
      <Select
        label={t("Average plus, in aggregate points")}
        options={range(1, 100).map((tens) => 10 * tens)}
        {...bind("average_points")}
      />
    </>
  );
}
