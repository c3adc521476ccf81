/** Chooses an event's qualifiers and starts its final, and then a consolation for the others. */
import { useState } from "preact/hooks";
import { type Api, apiUrl, post } from "../../shared/api";
import { Field, Form, ProblemNotice } from "../../shared/Form";
import { pairNames } from "../../shared/Rankings";
import { useAttempt } from "../../shared/requests";
import { plural } from "../../shared/words";
import { Checkbox, Choice, Select } from "../core/Controls";
import { Heading, Subheading } from "../core/Heading";
import { useLive, useSaved } from "../core/live";
import { range } from "../core/phrases";
import { href, navigate } from "../core/route";
import { today } from "../core/times";
import { EVENT_KINDS } from "../eventKinds/registry";
import { TieDetail } from "../ties/TiePage";
import { QualifierList } from "./QualifierList";

type Stage = Api["QualifyingView"];
interface StageProps {
  event: string;
  stage: Stage;
}

const SEATINGS = { seeded: "Seeded by the qualifying", drawn: "Drawn at random" };
const everyRow = ({ lists }: Stage) =>
  ([] as Api["CandidateView"][]).concat(...lists.map((each) => each.rows));
const shareInWords = (share: number) => (share ? `${share}%` : "Nothing");

export function Final({ view: { event } }: { view: Api["EventView"] }) {
  const [places, setPlaces] = useState<number>();
  const [absent, setAbsent] = useState<string[]>([]);
  const { value: stage, problem } = useLive(
    apiUrl("/console/events/{event}/qualifying", {
      event: event.id,
      places,
      absent: absent.join(),
    }),
  );
  const mark = (id: string, away: boolean) =>
    setAbsent(away ? [...absent, id] : absent.filter((each) => each !== id));
  const content = (stage: Stage) => {
    if (stage.obstacle) return <p class="card">{stage.obstacle}</p>;
    if (stage.final) return <StartedFinal event={event.id} stage={stage} />;
    const directions = stage.lists.length > 1;
    return (
      <>
        {stage.unnamed > 0 && (
          <p class="notice">
            {plural(stage.unnamed, "score")} left out, because a player has no name. Give the name
            first, if they should be in this list.
          </p>
        )}
        <Select
          label={`How many go through${directions ? " in each direction" : ""}?`}
          options={range(1, Math.max(...stage.lists.map((each) => each.rows.length)))}
          value={places ?? stage.places}
          onChoose={setPlaces}
        />
        {stage.lists.map((list) => (
          <QualifierList key={list.title} list={list} unit={stage.unit} onAbsent={mark} />
        ))}
        <TiesAtTheCut event={event.id} stage={stage} />
        <StartFinal event={event.id} stage={stage} absent={absent} />
      </>
    );
  };
  return (
    <div class="medium stack">
      <Heading back={[href("events", event.id), event.title]}>The final</Heading>
      <ProblemNotice problem={problem} />
      {stage ? content(stage) : !problem && <p class="quiet loading">Loading…</p>}
    </div>
  );
}

/** Shows the working of each tie that has some of its contestants through, and some not. */
function TiesAtTheCut({ event, stage }: StageProps) {
  const standings = (tie: Api["TieView"]) =>
    everyRow(stage)
      .filter((row) => row.tie === tie.id)
      .map((row) => row.qualification);
  const atTheCut = stage.ties.filter((tie) => {
    const all = standings(tie);
    const someOut = all.includes("next") || all.includes("out");
    return all.includes("awaits_lot") || (all.includes("through") && someOut);
  });
  return (
    <>
      {atTheCut.map((tie) => (
        <section key={tie.id} class="stack" aria-label={tie.title}>
          <Subheading>{tie.title}</Subheading>
          <TieDetail tie={tie} owner={{ event }} folded />
        </section>
      ))}
    </>
  );
}

/** Keeps the choices that a final and a consolation share, and returns them with their fields. */
function useNextSession({ contests }: Stage) {
  const [chosen, choose] = useState({
    date: today().date,
    seating: "seeded" as Api["FinalSeating"],
    contest: contests[0] ?? "pairs",
  });
  const fields = (
    <>
      {contests.length > 1 && (
        <Select
          label="Kind of event"
          options={contests}
          value={chosen.contest}
          onChoose={(contest) => choose({ ...chosen, contest })}
          show={(each) => EVENT_KINDS[each].label}
        />
      )}
      <Choice
        label="Seats"
        look="long"
        options={["seeded", "drawn"] as const}
        value={chosen.seating}
        onChoose={(seating) => choose({ ...chosen, seating })}
        show={(each) => SEATINGS[each]}
      />
      <Field
        label="Date"
        name="date"
        type="date"
        value={chosen.date}
        onInput={(date) => choose({ ...chosen, date })}
      />
    </>
  );
  return { chosen, fields, noun: EVENT_KINDS[chosen.contest].noun };
}

function CarryForward({ value, onChoose }: { value: number; onChoose: (share: number) => void }) {
  return (
    <Select
      label="Carried forward from the qualifying"
      options={range(0, 100)}
      value={value}
      onChoose={onChoose}
      show={shareInWords}
    />
  );
}

function StartFinal({ event, stage, absent }: StageProps & { absent: string[] }) {
  const saved = useSaved();
  const { chosen, fields, noun } = useNextSession(stage);
  const [carried, setCarried] = useState(stage.carried);
  const through = everyRow(stage).filter((each) => each.qualification === "through");
  const undecided = everyRow(stage).some((each) => each.qualification === "awaits_lot");
  const start = async () => {
    const entrants = through.map((each) => each.id);
    const sent = { ...chosen, entrants, places: stage.places, absent, carried };
    const { id } = await post("/console/events/{event}/final", sent, { event });
    saved({ text: `The final has started, with ${plural(through.length, noun)} named.` });
    navigate(href("sessions", id));
  };
  return (
    <Form
      attempt={useAttempt()}
      submit={start}
      buttons={<button class="primary">Start the final</button>}
    >
      <Subheading>
        {undecided ? "Once the lot is drawn" : `A final of ${plural(through.length, noun)}`}
      </Subheading>
      <CarryForward value={carried} onChoose={setCarried} />
      {fields}
    </Form>
  );
}

function StartedFinal({ event, stage }: StageProps) {
  const saved = useSaved();
  const attempt = useAttempt();
  const send = (carried: number) =>
    post("/console/events/{event}/carry-forward", { carried }, { event });
  const change = (carried: number) =>
    attempt.run(async () => {
      await send(carried);
      saved({
        text: `${shareInWords(carried)} is carried forward.`,
        undo: () => send(stage.carried),
      });
    });
  return (
    <>
      <p class="links">
        <a href={href("sessions", stage.final ?? "")}>Go to the final</a>
        {stage.consolation && (
          <a href={href("sessions", stage.consolation)}>Go to the consolation</a>
        )}
      </p>
      <CarryForward value={stage.carried} onChoose={change} />
      <ProblemNotice problem={attempt.problem} />
      {!stage.consolation && <StartConsolation event={event} stage={stage} />}
    </>
  );
}

function StartConsolation({ event, stage }: StageProps) {
  const saved = useSaved();
  const attempt = useAttempt();
  const { chosen, fields, noun } = useNextSession(stage);
  const [going, setGoing] = useState<string[]>([]);
  const [ownBoards, setOwnBoards] = useState(false);
  const others = everyRow(stage).filter((each) => !each.in_final);
  const entrants = others.map((each) => each.id).filter((id) => !going.includes(id));
  const start = async () => {
    const sent = { ...chosen, entrants, own_boards: ownBoards };
    const { id } = await post("/console/events/{event}/consolation", sent, { event });
    saved({ text: `The consolation has started, with ${plural(entrants.length, noun)} named.` });
    navigate(href("sessions", id));
  };
  if (!others.length) return null;
  return (
    <Form
      attempt={attempt}
      submit={start}
      buttons={<button class="primary">Start the consolation</button>}
    >
      <Subheading>A consolation for the others</Subheading>
      <p class="quiet">It is a session of its own, on the next free tables.</p>
      <fieldset>
        <legend>Who is staying?</legend>
        {others.map((row) => (
          <Checkbox
            key={row.id}
            label={pairNames(row)}
            on={!going.includes(row.id)}
            onChange={(on) =>
              setGoing(on ? going.filter((each) => each !== row.id) : [...going, row.id])
            }
          />
        ))}
      </fieldset>
      {fields}
      <Checkbox
        label="It plays different boards from the final"
        hint="Otherwise no hand is shown until both have finished."
        on={ownBoards}
        onChange={setOwnBoards}
      />
    </Form>
  );
}
