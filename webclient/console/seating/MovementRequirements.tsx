/** Asks what the director needs from a movement, such as its length and its number of winners. */
import { plural } from "../../shared/words";
import { Checkbox, Choice, Select } from "../core/Controls";
import { range } from "../core/phrases";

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
const WINNERS = ["Either", "One", "Two"];

const hoursInWords = (minutes: number) =>
  `${Math.floor(minutes / 60)}${["", "¼", "½", "¾"][(minutes % 60) / 15]} hours`;

function requirementsInWords({
  boards,
  minutes,
  winners,
  seated,
  sets,
  director_plays,
}: Requirements): string {
  return [
    minutes ? `${hoursInWords(minutes)} of play` : `About ${boards} boards`,
    winners && plural(winners, "winner"),
    seated && `${plural(seated, "pair")} seated`,
    sets > 1 && `${sets} sets of boards`,
    director_plays && "director playing",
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
        <u>Time, winners, seated pairs…</u>
      </summary>
      <div class="stack narrow">
        <div class="pair-of-fields">
          <Select
            label="Boards wanted"
            options={[null, ...range(6, 48)]}
            value={needs.minutes ? null : needs.boards}
            onChoose={(boards) =>
              set(boards ? { ...needs, boards, minutes: null } : { ...needs, minutes: 180 })
            }
            show={(each) => each ?? "By time"}
          />
          <Select
            label="Or the time for play"
            options={[null, ...PLAYING_MINUTES]}
            value={needs.minutes}
            onChoose={(minutes) => set({ ...needs, minutes })}
            show={(each) => (each ? hoursInWords(each) : "Any")}
          />
        </div>
        <Choice
          label="Winners"
          options={[0, 1, 2]}
          value={needs.winners}
          onChoose={(winners) => set({ ...needs, winners })}
          show={(each) => WINNERS[each]}
        />
        <div class="pair-of-fields">
          <Select
            label="Pairs who must stay seated"
            options={range(0, 20)}
            value={seated}
            onChoose={(pairs) => set({ ...needs, seated: pairs === stationary ? null : pairs })}
          />
          <Select
            label="Identical sets of boards"
            options={range(1, 4)}
            value={needs.sets}
            onChoose={(sets) => set({ ...needs, sets })}
          />
        </div>
        <Checkbox label="The director is playing" on={needs.director_plays} onChange={setPlaying} />
      </div>
    </details>
  );
}
