/** Leads to a final that has started, changes its carry-forward, and starts a consolation. */
import { post } from "../../shared/api";
import { Form, ProblemNotice } from "../../shared/Form";
import { t } from "../../shared/language/translate";
import { pairNames } from "../../shared/results/pairNames";
import { useAttempt } from "../../shared/requests";
import { Checkbox } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Subheading } from "../core/Heading";
import { useSaved, useSavedKeepingDraft } from "../core/live";
import { href, navigate } from "../core/route";
import { CarryForward, everyRow, type StageProps, useNextSession } from "./nextSession";

export function StartedFinal({ event, stage }: StageProps) {
  const saved = useSavedKeepingDraft();
  const attempt = useAttempt();
  const send = (carried: number) =>
    post("/console/events/{event}/carry-forward", { carried }, { event });
  const change = (carried: number) =>
    attempt.run(async () => {
      await send(carried);
      saved({
        text: carried
          ? t("{percent}% is carried forward.", { percent: carried })
          : t("Nothing is carried forward."),
        undo: () => send(stage.carried),
      });
    });
  return (
    <div class="columns even">
      <section class="card stack">
        <Subheading>{t("The final has started")}</Subheading>
        <p class="links">
          <a href={href("sessions", stage.final ?? "")}>{t("Go to the final")}</a>
          {stage.consolation && (
            <a href={href("sessions", stage.consolation)}>{t("Go to the consolation")}</a>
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
  const { chosen, fields, counted } = useNextSession("consolation", stage);
  const [going, setGoing] = useDraft<string[]>("going home", []);
  const [ownBoards, setOwnBoards] = useDraft("own boards", false);
  const others = everyRow(stage).filter((each) => !each.in_final);
  const entrants = others.map((each) => each.id).filter((id) => !going.includes(id));
  const start = async () => {
    const sent = { ...chosen, entrants, own_boards: ownBoards };
    const { id } = await post("/console/events/{event}/consolation", sent, { event });
    // Translators: {entrants} is such as "8 pairs" or "4 teams".
    const text = t("The consolation has started, with {entrants} named.", {
      entrants: counted(entrants.length),
    });
    saved({ text });
    navigate(href("sessions", id));
  };
  if (!others.length) return null;
  return (
    <div class="card">
      <Form
        attempt={attempt}
        submit={start}
        buttons={<button class="primary">{t("Start the consolation")}</button>}
      >
        <Subheading>{t("A consolation for the others")}</Subheading>
        <p class="quiet">{t("It is a session of its own, on the next free tables.")}</p>
        <fieldset>
          <legend>{t("Who is staying?")}</legend>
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
          label={t("It plays different boards from the final")}
          hint={t("Otherwise no hand is shown until both have finished.")}
          on={ownBoards}
          onChange={setOwnBoards}
        />
      </Form>
    </div>
  );
}
