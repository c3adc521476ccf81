/** Edits how many minutes the round timer allows for boards, breaks and corrections. */
import { useState } from "preact/hooks";
import { fieldBinder, Field } from "../../shared/Form";
import { Checkbox } from "../core/Controls";
import { keysOf, parseDecimal } from "../core/phrases";
import { SettingsForm, type SettingsView } from "./SettingsForm";

const MINUTES = {
  first_board_minutes: "For a round’s first board",
  further_board_minutes: "For each further board",
  first_round_minutes: "Extra in round 1",
  warning_minutes: "Warning before the end",
  tea_minutes: "Tea break",
  correction_minutes: "Correction period",
};

type Name = keyof typeof MINUTES;

function mapMinutes<T>(value: (name: Name) => T): Record<Name, T> {
  return keysOf(MINUTES).reduce(
    (all, name) => ({ ...all, [name]: value(name) }),
    {} as Record<Name, T>,
  );
}

export function TimerSettings({ view }: { view: SettingsView }) {
  const { room } = view.settings;
  const [typed, setTyped] = useState(mapMinutes((name) => String(room[name])));
  const [waits, setWaits] = useState(room.waits);
  const bind = fieldBinder(typed, setTyped);
  const change = () => ({
    room: { waits, ...mapMinutes((name) => parseDecimal(typed[name], name)) },
  });
  return (
    <SettingsForm view={view} words={MINUTES} change={change}>
      <p>All in minutes. Halves are allowed, as in 6.5.</p>
      <div class="pair-of-fields">
        {keysOf(MINUTES).map((name) => (
          <Field key={name} label={MINUTES[name]} {...bind(name)} />
        ))}
      </div>
      <Checkbox
        label="Wait for the director to start each round"
        hint="Otherwise each begins as soon as the last has had its time."
        on={waits}
        onChange={setWaits}
      />
    </SettingsForm>
  );
}
