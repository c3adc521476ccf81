/** Lists a director's jobs before and after play, following the Welsh Bridge Union's guide. */
import { Stored, useStored } from "../../shared/storage";
import { Checkbox } from "../core/Controls";
import { Heading, Subheading } from "../core/Heading";
import type { SessionProps } from "../sessions/currentSession";

const CHECKLISTS: Record<string, string[]> = {
  "Before play": [
    "Everybody can tell which way is North",
    "Players who cannot move easily have seats that stay put",
    "The tables are counted and the movement is chosen",
    "Each table has its number, and a phone or travellers",
    "The boards are out in order, and any relay is in its place",
    "The room knows whether to shuffle, and any hand records are loaded",
    "You know where a late pair would go",
    "You have announced the movement, the number of tables and who passes the boards",
    "The players have been asked for their names",
    "The law book is to hand",
  ],
  "After play": [
    "In the last round, the players have been asked to check their scores",
    "Every result or traveller is in before anybody leaves",
    "Rulings that were left for later are made, and both sides told",
    "The room knows when and where the results will be",
    "Boards to be dealt by hand next time have one card face up",
    "The boards are boxed in order, and the tables and bidding boxes put away",
    "The files and a backup are on the stick",
  ],
};

/** The ticks stay in this browser. Only one session's are kept, so each evening starts afresh. */
const ticks = new Stored<Record<string, string[]>>("ticks", {});

export function Checklists({ session }: SessionProps) {
  useStored();
  const done = ticks.get()[session.id] ?? [];
  const tick = (job: string, on: boolean) =>
    ticks.set({ [session.id]: on ? [...done, job] : done.filter((each) => each !== job) });
  return (
    <div class="stack">
      <Heading back={[session.link("room"), "Room"]}>Checklists</Heading>
      <div class="columns even">
        {Object.entries(CHECKLISTS).map(([title, jobs]) => (
          <section key={title} class="card stack">
            <Subheading>{title}</Subheading>
            {jobs.map((job) => (
              <Checkbox
                key={job}
                label={job}
                on={done.includes(job)}
                onChange={(on) => tick(job, on)}
              />
            ))}
          </section>
        ))}
      </div>
    </div>
  );
}
