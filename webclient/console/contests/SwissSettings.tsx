/** How long a Swiss is, and who must keep their seats. */
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { Check, Select } from "../core/Controls";
import { type Choices, EditForm } from "../editing/EditForm";
import type { FieldWords } from "../editing/fieldWords";
import { range } from "../core/phrases";
import { go } from "../core/route";
import { ofTeams, pairInFull } from "../sessions/currentSession";
import { type ContestProps, useChange } from "./contestActions";

const MOST_BOARDS = 12;

const WORDS: FieldWords<Api["SwissJson"]> = {
  rounds: "Rounds",
  boards_per_round: "Boards a round",
};

export function SwissSettings({ session, contest }: ContestProps) {
  const change = useChange(session);
  const [swiss, setSwiss] = useState(contest.swiss as Api["SwissJson"]);
  const { rounds, boards_per_round, stationary, triangles } = swiss;
  const begun = contest.rounds > 0;
  const submit = async (choices: Choices) => {
    await change("contest/swiss", choices.addedTo(swiss), "The Swiss is saved.");
    go(begun ? session.link("room") : session.link("contest", "draw"));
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
      {ofTeams(session.rules) ? (
        <Check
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
            <Check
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
