/** Edits a Swiss event's length, its use of triangles, and its stationary pairs. */
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { Checkbox, Select } from "../core/Controls";
import { type ConflictChoices, EditForm } from "../editing/EditForm";
import type { FieldWords } from "../editing/fieldWords";
import { range } from "../core/phrases";
import { navigate } from "../core/route";
import { pairInFull } from "../sessions/currentSession";
import { type ContestProps, useContestChange } from "./contestActions";

const MOST_BOARDS = 12;

const WORDS: FieldWords<Api["SwissJson"]> = {
  rounds: "Rounds",
  boards_per_round: "Boards a round",
};

export function SwissSettings({ session, contest }: ContestProps) {
  const change = useContestChange(session);
  const [swiss, setSwiss] = useState(contest.swiss as Api["SwissJson"]);
  const { rounds, boards_per_round, stationary, triangles } = swiss;
  const begun = contest.rounds > 0;
  const submit = async (choices: ConflictChoices) => {
    await change(session.api.post("/contest/swiss", choices.addedTo(swiss)), "The Swiss is saved.");
    navigate(begun ? session.link("room") : session.link("contest", "draw"));
  };
  const stay = (id: string, on: boolean) =>
    setSwiss({
      ...swiss,
      stationary: on ? [...stationary, id] : stationary.filter((e) => e !== id),
    });
  const next = <button class="primary">{begun ? "Save" : "Go on to the draw"}</button>;
  return (
    <EditForm words={WORDS} submit={submit} buttons={next}>
      <div class="pair-of-fields">
        <Select
          label="Rounds"
          options={range(Math.max(1, contest.rounds), contest.most_rounds)}
          value={rounds}
          onChoose={(chosen) => setSwiss({ ...swiss, rounds: chosen })}
        />
        <Select
          label="Boards a round"
          options={begun ? [boards_per_round] : range(1, MOST_BOARDS)}
          value={boards_per_round}
          onChoose={(chosen) => setSwiss({ ...swiss, boards_per_round: chosen })}
        />
      </div>
      <p class="quiet">
        {rounds * boards_per_round} boards. Every table plays the same ones in each round, so
        duplicate them or pass them round.
      </p>
      {session.kind.drawOption === "triangles" ? (
        <Checkbox
          label="With an odd number, play a triangle"
          hint="Three teams meet each other over two rounds, with one extra set of boards. In the last round, or where that would force a rematch, one team has a bye."
          on={triangles}
          onChange={(on) => setSwiss({ ...swiss, triangles: on })}
        />
      ) : (
        <details class="card">
          <summary>
            <u>Stationary pairs</u>
            <span class="quiet">
              {stationary.length || "None"} chosen. They keep the seats in which they started.
            </span>
          </summary>
          {session.pairs.map(({ id }) => (
            <Checkbox
              key={id}
              label={pairInFull(session, id)}
              on={stationary.includes(id)}
              onChange={(on) => stay(id, on)}
            />
          ))}
        </details>
      )}
    </EditForm>
  );
}
