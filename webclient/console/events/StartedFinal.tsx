/** Leads to a final that has started, changes its carry-forward, and starts a consolation. */
import { post } from "../../shared/api";
import { Form, ProblemNotice } from "../../shared/Form";
import { pairNames } from "../../shared/Rankings";
import { useAttempt } from "../../shared/requests";
import { plural } from "../../shared/words";
import { Checkbox } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Subheading } from "../core/Heading";
import { useSaved, useSavedKeepingDraft } from "../core/live";
import { href, navigate } from "../core/route";
import {
  CarryForward,
  everyRow,
  shareInWords,
  type StageProps,
  useNextSession,
} from "./nextSession";

export function StartedFinal({ event, stage }: StageProps) {
  const saved = useSavedKeepingDraft();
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
    <div class="columns even">
      <section class="card stack">
        <Subheading>The final has started</Subheading>
        <p class="links">
          <a href={href("sessions", stage.final ?? "")}>Go to the final</a>
          {stage.consolation && (
            <a href={href("sessions", stage.consolation)}>Go to the consolation</a>
          )}
        </p>
        <CarryForward value={stage.carried} onChoose={change} />
        <ProblemNotice problem={attempt.problem} />
      </section>
      {!stage.consolation && <StartConsolation event={event} stage={stage} />}
    </div>
  );
}

function StartConsolation({ event, stage }: StageProps) {
  const saved = useSaved();
  const attempt = useAttempt();
  const { chosen, fields, noun } = useNextSession("consolation", stage);
  const [going, setGoing] = useDraft<string[]>("going home", []);
  const [ownBoards, setOwnBoards] = useDraft("own boards", false);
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
    <div class="card">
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
    </div>
  );
}
