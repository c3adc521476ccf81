/** Asks how many entrants a teams, Swiss or individual event has. */
import { useState } from "preact/hooks";
import { Choice } from "../core/Controls";
import { range } from "../core/phrases";
import type { EntrantCount } from "../eventKinds/eventKind";

interface Props {
  noun: string;
  limits: EntrantCount;
  value: number | undefined;
  set: (value: number) => void;
}

export function ContestSize({ noun, limits, value, set }: Props) {
  const { fewest, usualMost, most } = limits;
  const [large, setLarge] = useState((value ?? 0) > usualMost);
  return (
    <>
      <Choice
        label={`How many ${noun}s?`}
        look="keys"
        options={range(fewest, large ? most : usualMost)}
        value={value}
        onChoose={set}
      />
      {!large && (
        <button type="button" class="link" onClick={() => setLarge(true)}>
          More than {usualMost}
        </button>
      )}
    </>
  );
}
