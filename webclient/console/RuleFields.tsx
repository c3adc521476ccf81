/** What a club wants of a session, from which Trickbox suggests a movement. */
import type { Api } from "../shared/api";
import { Select } from "./Controls";
import { range } from "./phrases";

export const USUAL_RULES: Api["Rules"] = { method: "matchpoints", boards: 24, winners: null };
const SCORING = [
  "Matchpoints, winners to suit the room",
  "Matchpoints, one winner",
  "Matchpoints, two winners",
];

interface Props {
  value: Api["Rules"];
  set: (value: Api["Rules"]) => void;
}

export function RuleFields({ value, set }: Props) {
  return (
    <>
      <Select
        label="About how many boards"
        options={range(6, 48)}
        value={value.boards}
        onChoose={(boards) => set({ ...value, boards })}
      />
      <Select
        label="Scoring"
        options={[null, 1, 2]}
        value={value.winners ?? null}
        onChoose={(winners) => set({ ...value, winners })}
        show={(winners) => SCORING[winners ?? 0]}
      />
    </>
  );
}
