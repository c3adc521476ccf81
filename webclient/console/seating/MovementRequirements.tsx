/** What the director needs of tonight's movement. */
import { plural } from "../../shared/words";
import { Check, Choice, Select } from "../core/Controls";
import { range } from "../core/phrases";

export interface Needed {
  boards: number;
  minutes: number | null;
  /** 0 for either. */
  winners: number;
  seated: number;
  sets: number;
  director_plays: boolean;
}

const TIMES = range(6, 18).map((quarters) => 15 * quarters);
const WINNERS = ["Either", "One", "Two"];

const time = (minutes: number) =>
  `${Math.floor(minutes / 60)}${["", "¼", "½", "¾"][(minutes % 60) / 15]} hours`;

function inWords({ boards, minutes, winners, seated, sets, director_plays }: Needed): string {
  return [
    minutes ? `${time(minutes)} of play` : `About ${boards} boards`,
    winners && plural(winners, "winner"),
    seated && `${plural(seated, "pair")} seated`,
    sets > 1 && `${sets} sets of boards`,
    director_plays && "director playing",
  ]
    .filter(Boolean)
    .join(", ");
}

interface Props {
  needs: Needed;
  set: (needs: Needed) => void;
  /** Unlike the other needs, this is saved with the session, because it hides boards. */
  setPlaying: (playing: boolean) => void;
}

export function Needs({ needs, set, setPlaying }: Props) {
  return (
    <details class="card">
      <summary>
        <b>{inWords(needs)}</b>
        <u>Time, winners, seated pairs…</u>
      </summary>
      <div class="stack">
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
            options={[null, ...TIMES]}
            value={needs.minutes}
            onChoose={(minutes) => set({ ...needs, minutes })}
            show={(each) => (each ? time(each) : "Any")}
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
            value={needs.seated}
            onChoose={(seated) => set({ ...needs, seated })}
          />
          <Select
            label="Identical sets of boards"
            options={range(1, 4)}
            value={needs.sets}
            onChoose={(sets) => set({ ...needs, sets })}
          />
        </div>
        <Check label="The director is playing" on={needs.director_plays} onChange={setPlaying} />
      </div>
    </details>
  );
}
