/** What differs from one kind of night to another. */
import type { Api } from "../shared/api";
import { Check, Select } from "./Controls";
import { keysOf, METHODS, range } from "./phrases";

export const USUAL_RULES: Api["Rules"] = {
  method: "matchpoints",
  boards: 24,
  winners: null,
  masterpoints: true,
  handicaps: "off",
  stratified: false,
  sections: "auto",
};
const WINNERS = ["To suit the room", "One winner", "Two winners"];
const HANDICAPS = {
  off: "None",
  typed: "As typed for each member",
  history: "From the last year’s results",
};

interface Props {
  value: Api["Rules"];
  set: (value: Api["Rules"]) => void;
}

/** Trickbox suggests a movement from the boards and the winners. */
export function RuleFields({ value, set }: Props) {
  return (
    <>
      <Select
        label="About how many boards"
        options={range(6, 48)}
        value={value.boards}
        onChoose={(boards) => set({ ...value, boards })}
      />
      {value.method !== "aggregate" && (
        <Select
          label="Winners"
          options={[null, 1, 2]}
          value={value.winners ?? null}
          onChoose={(winners) => set({ ...value, winners })}
          show={(winners) => WINNERS[winners ?? 0]}
        />
      )}
      <ScoringFields value={value} set={set} />
    </>
  );
}

export function ScoringFields({ value, set }: Props) {
  return (
    <>
      <Select
        label="Scoring"
        options={keysOf(METHODS)}
        value={value.method}
        onChoose={(method) =>
          set({ ...value, method, winners: method === "aggregate" ? null : value.winners })
        }
        show={(method) => METHODS[method]}
      />
      <Select
        label="Handicaps"
        options={keysOf(HANDICAPS)}
        value={value.handicaps}
        onChoose={(handicaps) => set({ ...value, handicaps })}
        show={(source) => HANDICAPS[source]}
      />
      <div>
        <Check
          label="Award masterpoints"
          on={value.masterpoints}
          onChange={(masterpoints) => set({ ...value, masterpoints })}
        />
        <Check
          label="Also rank strata B and C"
          on={value.stratified}
          onChange={(stratified) => set({ ...value, stratified })}
        />
      </div>
    </>
  );
}
