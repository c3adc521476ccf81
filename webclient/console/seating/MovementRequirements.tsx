/** Asks what the director needs from a movement, such as its length and its number of winners. */
import { t, tContext, tPlural } from "../../shared/language/translate";
import { Checkbox, Choice, Select } from "../core/Controls";
import { range } from "../core/wording/phrases";

export interface Requirements {
  boards: number;
  minutes: number | null;
  /** The number of winners, or 0 if either one or two will do. */
  winners: number;
  /** The pairs who must stay seated, or null to go by the session's stationary players. */
  seated: number | null;
  sets: number;
  director_plays: boolean;
}

const PLAYING_MINUTES = range(6, 18).map((quarters) => 15 * quarters);
const WINNERS = [
  tContext("number of winners", "Either"),
  tContext("number of winners", "One"),
  tContext("number of winners", "Two"),
];

const hoursInWords = (minutes: number) =>
  // Translators: {hours} may have a fraction, as in "2¾".
  tPlural("{hours} hour", "{hours} hours", minutes / 60, {
    hours: `${Math.floor(minutes / 60)}${["", "¼", "½", "¾"][(minutes % 60) / 15]}`,
  });

function requirementsInWords({
  boards,
  minutes,
  winners,
  seated,
  sets,
  director_plays,
}: Requirements): string {
  return [
    minutes
      ? t("{duration} of play", { duration: hoursInWords(minutes) })
      : tPlural("About {count} board", "About {count} boards", boards),
    winners && tPlural("{count} winner", "{count} winners", winners),
    seated && tPlural("{count} pair seated", "{count} pairs seated", seated),
    sets > 1 && tPlural("{count} set of boards", "{count} sets of boards", sets),
    director_plays && t("director playing"),
  ]
    .filter(Boolean)
    .join(", ");
}

interface Props {
  needs: Requirements;
  /** How many pairs have a stationary player. */
  stationary: number;
  set: (needs: Requirements) => void;
  /** Unlike the other needs, this is saved with the session, because it hides boards. */
  setPlaying: (playing: boolean) => void;
}

export function MovementRequirements({ needs, stationary, set, setPlaying }: Props) {
  const seated = needs.seated ?? stationary;
  return (
    <details>
      <summary>
        <b>{requirementsInWords({ ...needs, seated })}</b>
        <u>{t("Time, winners, seated pairs…")}</u>
      </summary>
      <div class="stack narrow">
        <div class="pair-of-fields">
          <Select
            label={t("Boards wanted")}
            options={[null, ...range(6, 48)]}
            value={needs.minutes ? null : needs.boards}
            onChoose={(boards) =>
              set(boards ? { ...needs, boards, minutes: null } : { ...needs, minutes: 180 })
            }
            show={(each) => each ?? t("By time")}
          />
          <Select
            label={t("Or the time for play")}
            options={[null, ...PLAYING_MINUTES]}
            value={needs.minutes}
            onChoose={(minutes) => set({ ...needs, minutes })}
            show={(each) => (each ? hoursInWords(each) : tContext("no preference", "Any"))}
          />
        </div>
        <Choice
          label={tContext("one ranking or two", "Winners")}
          options={[0, 1, 2]}
          value={needs.winners}
          onChoose={(winners) => set({ ...needs, winners })}
          show={(each) => WINNERS[each]}
        />
        <div class="pair-of-fields">
          <Select
            label={t("Pairs who must stay seated")}
            options={range(0, 20)}
            value={seated}
            onChoose={(pairs) => set({ ...needs, seated: pairs === stationary ? null : pairs })}
          />
          <Select
            label={t("Identical sets of boards")}
            options={range(1, 4)}
            value={needs.sets}
            onChoose={(sets) => set({ ...needs, sets })}
          />
        </div>
        <Checkbox
          label={t("The director is playing")}
          on={needs.director_plays}
          onChange={setPlaying}
        />
      </div>
    </details>
  );
}
