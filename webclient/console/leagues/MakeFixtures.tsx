/** The forms that make a league's fixtures or a knock-out's draw, and that move a round. */
import { useState } from "preact/hooks";
import { apiUrl, post } from "../../shared/api";
import { Field, Form } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { ActionButton, Choice, Select } from "../core/Controls";
import { Heading } from "../core/Heading";
import { useLive, useSaved } from "../core/live";
import { range } from "../core/phrases";
import { navigate } from "../core/route";
import { type League, leagueHref, teamName } from "./leagueBasics";

export function MakeFixtures({ league }: { league: League }) {
  const saved = useSaved();
  const { id, name, knock_out } = league.view;
  const [first, setFirst] = useState("");
  const [weeks, setWeeks] = useState(knock_out ? 6 : 2);
  const [seeded, setSeeded] = useState(false);
  const [ownOrder, setOwnOrder] = useState<string[]>();
  const [seedCount, setSeedCount] = useState(league.teams.length);
  const byStrength = useLive(apiUrl("/console/leagues/{league}/seeds", { league: id })).value;
  const order = ownOrder ?? byStrength ?? league.teams.map((each) => each.id);
  const what = knock_out ? "the draw" : "the fixtures";
  const submit = async () => {
    const seeds = seeded ? order.slice(0, seedCount) : [];
    const request = { first: first || null, weeks, seeds };
    await post("/console/leagues/{league}/fixtures", request, { league: id });
    saved({ text: knock_out ? "The draw is made." : "The fixtures are made." });
    navigate(knock_out ? leagueHref(league) : leagueHref(league, "fixtures"));
  };
  const cancel = async () => {
    await post("/console/leagues/{league}/fixtures/cancel", null, { league: id });
    saved();
    navigate(leagueHref(league, "teams"));
  };
  const buttons = (
    <>
      <button class="primary">Make {what}</button>
      {league.has_fixtures && <ActionButton run={cancel}>Cancel {what}</ActionButton>}
    </>
  );
  return (
    <div class="narrow stack">
      <Heading back={[leagueHref(league, "fixtures"), name]}>Make {what}</Heading>
      {league.has_fixtures && <p class="notice">This replaces {what}, and every date.</p>}
      <Form attempt={useAttempt()} submit={submit} buttons={buttons}>
        {knock_out && (
          <Choice
            label="How are the teams placed?"
            options={[false, true]}
            value={seeded}
            onChoose={setSeeded}
            show={(each) => (each ? "Seeded" : "By lot")}
          />
        )}
        {seeded && (
          <>
            <Select
              label="Teams that are seeded"
              options={range(1, order.length)}
              value={seedCount}
              onChoose={setSeedCount}
              show={(count) => (count < order.length ? `${count}, and the rest by lot` : "All")}
            />
            <Seeds league={league} order={order} count={seedCount} set={setOwnOrder} />
          </>
        )}
        <Field
          label={knock_out ? "The first round is to be played by" : "The first round is on"}
          hint="You can leave this empty, and any date can be moved later."
          type="date"
          name="first"
          value={first}
          onInput={setFirst}
        />
        {first && (
          <Select
            label="Weeks from one round to the next"
            options={range(1, 13)}
            value={weeks}
            onChoose={setWeeks}
          />
        )}
      </Form>
    </div>
  );
}

interface SeedsProps {
  league: League;
  order: string[];
  count: number;
  set: (order: string[]) => void;
}

function Seeds({ league, order, count, set }: SeedsProps) {
  const raise = (id: string, at: number) => {
    const others = order.filter((each) => each !== id);
    set([...others.slice(0, at - 1), id, ...others.slice(at - 1)]);
  };
  return (
    <div class="card">
      <p class="quiet">
        They start in order of their players’ grades or results here. Any byes go to the best.
      </p>
      {order.map((id, at) => (
        <div key={id} class="fixture">
          <span>
            {at < count && `${at + 1}. `}
            {teamName(league, id)}
          </span>
          <button type="button" disabled={!at} onClick={() => raise(id, at)}>
            Up<span class="unseen">: {teamName(league, id)}</span>
          </button>
        </div>
      ))}
    </div>
  );
}

interface RoundProps {
  league: League;
  division: number;
  round: number;
}

export function MoveRound({ league, division, round }: RoundProps) {
  const saved = useSaved();
  const { id, name, knock_out, divisions } = league.view;
  const own = divisions.find((each) => each.number === division);
  const shown = own?.rounds.find((each) => each.number === round);
  const [due, setDue] = useState(shown?.due ?? "");
  const submit = async () => {
    const request = { division, round, due: due || null };
    await post("/console/leagues/{league}/round-date", request, { league: id });
    saved({ text: "The date is saved." });
    navigate(leagueHref(league, "fixtures"));
  };
  return (
    <div class="narrow stack">
      <Heading back={[leagueHref(league, "fixtures"), name]}>
        {[own?.title, shown?.title].filter(Boolean).join(", ")}
      </Heading>
      <Form attempt={useAttempt()} submit={submit} buttons={<button class="primary">Save</button>}>
        <Field
          label={knock_out ? "To be played by" : "Date of all its matches"}
          hint="Leave it empty for no date."
          type="date"
          name="due"
          value={due}
          onInput={setDue}
        />
      </Form>
    </div>
  );
}
