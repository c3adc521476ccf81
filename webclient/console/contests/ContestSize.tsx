/** Asks how many entrants a teams, Swiss or individual event has. */
import { useState } from "preact/hooks";
import { t } from "../../shared/language/translate";
import { Choice } from "../core/Controls";
import { range } from "../core/wording/phrases";
import type { EntrantWords } from "../eventKinds/entrants";
import type { EntrantCount } from "../eventKinds/eventKind";

const QUESTIONS = {
  pair: t("How many pairs?"),
  team: t("How many teams?"),
  player: t("How many players?"),
};

interface Props {
  entrant: EntrantWords;
  limits: EntrantCount;
  value: number | undefined;
  set: (value: number) => void;
}

export function ContestSize({ entrant, limits, value, set }: Props) {
  const { fewest, usualMost, most } = limits;
  const [large, setLarge] = useState((value ?? 0) > usualMost);
  return (
    <>
      <Choice
        label={QUESTIONS[entrant.key]}
        look="keys"
        options={range(fewest, large ? most : usualMost)}
        value={value}
        onChoose={set}
      />
      {!large && (
        <button type="button" class="link" onClick={() => setLarge(true)}>
          {t("More than {number}", { number: usualMost })}
        </button>
      )}
    </>
  );
}
