/** Asks how many entrants a teams, Swiss or individual event has. */
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { Choice } from "../core/Controls";
import { range } from "../core/phrases";
import { entrantNoun } from "../sessions/currentSession";

/**
 * Each kind of event has a minimum, a usual maximum and a maximum. A club's own movement may be
 * larger than is usual.
 */
const ENTRANT_LIMITS: Record<Api["Contest"], [number, number, number]> = {
  pairs: [4, 30, 80],
  teams: [2, 20, 40],
  swiss_pairs: [4, 30, 80],
  swiss_teams: [4, 20, 40],
  individual: [8, 28, 80],
};

interface Props {
  rules: Api["Rules"];
  value: number | undefined;
  set: (value: number) => void;
}

export function ContestSize({ rules, value, set }: Props) {
  const [fewest, usual, most] = ENTRANT_LIMITS[rules.contest];
  const [large, setLarge] = useState((value ?? 0) > usual);
  return (
    <>
      <Choice
        label={`How many ${entrantNoun(rules)}s?`}
        look="keys"
        options={range(fewest, large ? most : usual)}
        value={value}
        onChoose={set}
      />
      {!large && (
        <button type="button" class="link" onClick={() => setLarge(true)}>
          More than {usual}
        </button>
      )}
    </>
  );
}
