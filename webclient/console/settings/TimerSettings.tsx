import { useState } from "preact/hooks";
import { binder, Field } from "../../shared/Form";
import { Check } from "../core/Controls";
import { keysOf, typedNumber } from "../core/phrases";
import { Saving, type View } from "./SettingsForm";

const MINUTES = {
  first_board_minutes: "For a round’s first board",
  further_board_minutes: "For each further board",
  first_round_minutes: "Extra in round 1",
  warning_minutes: "Warning before the end",
  tea_minutes: "Tea break",
  correction_minutes: "Correction period",
};

type Name = keyof typeof MINUTES;

function each<T>(value: (name: Name) => T): Record<Name, T> {
  return keysOf(MINUTES).reduce(
    (all, name) => ({ ...all, [name]: value(name) }),
    {} as Record<Name, T>,
  );
}

export function Timing({ view }: { view: View }) {
  const { room } = view.settings;
  const [typed, setTyped] = useState(each((name) => String(room[name])));
  const [waits, setWaits] = useState(room.waits);
  const bind = binder(typed, setTyped);
  const change = () => ({ room: { waits, ...each((name) => typedNumber(typed[name], name)) } });
  return (
    <Saving view={view} words={MINUTES} change={change}>
      <p>All in minutes. Halves are allowed, as in 6.5.</p>
      <div class="pair-of-fields">
        {keysOf(MINUTES).map((name) => (
          <Field key={name} label={MINUTES[name]} {...bind(name)} />
        ))}
      </div>
      <Check
        label="Wait for the director to start each round"
        hint="Otherwise each begins as soon as the last has had its time."
        on={waits}
        onChange={setWaits}
      />
    </Saving>
  );
}
