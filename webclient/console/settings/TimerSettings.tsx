/** Edits how many minutes the round timer allows for boards, breaks and corrections. */
import type { Api } from "../../shared/api";
import { fieldBinder, Field } from "../../shared/Form";
import { localFigure, t } from "../../shared/language/translate";
import { Checkbox } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { keysOf, parseDecimal } from "../core/wording/phrases";
import { OwnSettingsNotice } from "../nights/OwnSettingsNotice";
import { SettingsForm, type SettingsView } from "./SettingsForm";
import { SettingsSection } from "./SettingsSection";

export const MINUTES = {
  first_board_minutes: t("For a round’s first board"),
  further_board_minutes: t("For each further board"),
  first_round_minutes: t("Extra in round 1"),
  warning_minutes: t("Warning before the end"),
  tea_minutes: t("Tea break"),
  correction_minutes: t("Correction period"),
};

type Name = keyof typeof MINUTES;

function mapMinutes<T>(value: (name: Name) => T): Record<Name, T> {
  return keysOf(MINUTES).reduce(
    (all, name) => ({ ...all, [name]: value(name) }),
    {} as Record<Name, T>,
  );
}

type TypedTimer = Record<Name, string> & { waits: boolean };

export const typedTimer = (room: Api["RoomSettings"]): TypedTimer => ({
  waits: room.waits,
  ...mapMinutes((name) => localFigure(room[name])),
});

/** Reads what was typed, or throws a `Problem` about the field at fault. */
export const timerFrom = (typed: TypedTimer): Api["RoomSettings"] => ({
  waits: typed.waits,
  ...mapMinutes((name) => parseDecimal(typed[name], name)),
});

export function TimerSettings({ view }: { view: SettingsView }) {
  const [typed, setTyped] = useDraft("timer", typedTimer(view.settings.room));
  return (
    <SettingsForm view={view} words={MINUTES} change={() => ({ room: timerFrom(typed) })}>
      <OwnSettingsNotice view={view} part="room" />
      <SettingsSection title={t("The round timer")}>
        <TimerFields value={typed} set={setTyped} />
      </SettingsSection>
    </SettingsForm>
  );
}

export function TimerFields({ value, set }: { value: TypedTimer; set: (to: TypedTimer) => void }) {
  const bind = fieldBinder(value, set);
  return (
    <>
      <p>{t("All in minutes. Halves are allowed, as in 6.5.")}</p>
      <div class="pair-of-fields">
        {keysOf(MINUTES).map((name) => (
          <Field key={name} label={MINUTES[name]} {...bind(name)} />
        ))}
      </div>
      <Checkbox
        label={t("Wait for the director to start each round")}
        hint={t("Otherwise each begins as soon as the last has had its time.")}
        on={value.waits}
        onChange={(waits) => set({ ...value, waits })}
      />
    </>
  );
}
