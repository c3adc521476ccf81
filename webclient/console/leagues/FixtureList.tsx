/** Lists a league's or a knock-out's fixtures, round by round. */
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { listed } from "../../shared/words";
import { Choice } from "../core/Controls";
import { FixtureRow } from "./FixtureRow";
import { type Fixture, fixturesOf, type League, leagueHref, shortDate } from "./leagueBasics";
import { Subheading } from "../core/Heading";

const FILTERS = ["To play", "Played"] as const;

const isDone = (fixture: Fixture) => fixture.status === "done";

export function FixtureList({ league }: { league: League }) {
  const isOver = fixturesOf(league).every(isDone) && league.has_begun;
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>(isOver ? "Played" : "To play");
  if (!league.has_fixtures) return <NoFixturesYet league={league} />;
  const wantsDone = filter === "Played";
  const divisions = league.view.divisions.map((division) => ({
    ...division,
    // A knock-out's later rounds have no matches yet, but their dates can be changed.
    rounds: division.rounds
      .filter((e) =>
        e.fixtures.length ? e.fixtures.some((f) => isDone(f) === wantsDone) : !wantsDone,
      )
      .map((e) => ({ ...e, fixtures: e.fixtures.filter((f) => isDone(f) === wantsDone) })),
  }));
  const shown = divisions.filter((each) => each.rounds.length);
  return (
    <>
      <div class="narrow">
        <Choice label="Show matches" options={FILTERS} value={filter} onChoose={setFilter} />
      </div>
      <p class="links">
        <a href={leagueHref(league, "link")}>Take results from a teams session</a>
        {!league.has_begun && (
          <a href={leagueHref(league, "make")}>
            {league.view.knock_out ? "Change the draw" : "Make the fixtures again"}
          </a>
        )}
      </p>
      {!shown.length && (
        <p class="card narrow">{wantsDone ? "No match has" : "Every match has"} been played.</p>
      )}
      {shown.length > 0 && (
        <p class="quiet">
          Tap a match to {wantsDone ? "correct it" : "type in its result, or move it"}.
        </p>
      )}
      <div class="columns even">
        {shown.map(({ number, title, rounds }) => (
          <section key={number} class="stack">
            {title && <Subheading>{title}</Subheading>}
            {rounds.map((each) => (
              <Round key={each.number} league={league} division={number} round={each} />
            ))}
          </section>
        ))}
      </div>
    </>
  );
}

interface RoundProps {
  league: League;
  division: number;
  round: Api["LeagueRoundView"];
}

function Round({ league, division, round }: RoundProps) {
  const { number, title, due, fixtures, resting } = round;
  const by = league.view.knock_out ? "By " : "";
  return (
    <div class="card league-round">
      <div class="spread">
        <Subheading>{title}</Subheading>
        <a href={leagueHref(league, "round", division, number)}>
          {due ? by + shortDate(due) : "Give it a date"}
        </a>
      </div>
      {fixtures.map((each) => (
        <FixtureRow
          key={each.key}
          league={league.view.id}
          fixture={each}
          remark={each.date === (by ? null : due) ? "" : undefined}
        />
      ))}
      {!fixtures.length && <p class="quiet">Its teams are not known yet.</p>}
      {resting.length > 0 && <p class="quiet">{listed(resting)} have no match.</p>}
    </div>
  );
}

/** Says what must be done before there are fixtures, and leads there. */
export function NoFixturesYet({ league }: { league: League }) {
  const what = league.view.knock_out ? "the draw" : "the fixtures";
  const isReady = league.teams.length > 1;
  return (
    <div class="card narrow stack">
      <p>Add all the teams, and then make {what}.</p>
      <div class="buttons">
        <a class="button primary" href={leagueHref(league, isReady ? "make" : "teams")}>
          {isReady ? `Make ${what}` : "Add the teams"}
        </a>
      </div>
    </div>
  );
}
