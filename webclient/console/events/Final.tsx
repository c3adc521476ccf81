/** Chooses an event's qualifiers, and starts its final. */
import { Hourglass } from "lucide-preact";
import { type Api, apiUrl, post } from "../../shared/api";
import { Form, ProblemNotice } from "../../shared/Form";
import { t, tPlural } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import { Cancel, Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Heading, Subheading } from "../core/Heading";
import { useLive, useSaved } from "../core/live";
import { range } from "../core/wording/phrases";
import { href, navigate } from "../core/route";
import { Empty, Loading } from "../core/States";
import { TieDetail } from "../ties/TiePage";
import { CarryForward, everyRow, type Stage, type StageProps, useNextSession } from "./nextSession";
import { QualifierList } from "./QualifierList";
import { StartedFinal } from "./StartedFinal";

/** How many go through, unless the server is to suggest that, and who cannot stay. */
interface Cut {
  places?: number;
  absent: string[];
}

export function Final({ view: { event } }: { view: Api["EventView"] }) {
  const [cut, setCut] = useDraft<Cut>("cut", { absent: [] });
  const { value: stage, problem } = useLive(
    apiUrl("/console/events/{event}/qualifying", {
      event: event.id,
      places: cut.places,
      absent: cut.absent.join(),
    }),
  );
  const content = (stage: Stage) => {
    if (stage.obstacle) {
      return (
        <Empty icon={Hourglass} title={t("A final cannot be started")}>
          {stage.obstacle}
        </Empty>
      );
    }
    if (stage.final) return <StartedFinal event={event.id} stage={stage} />;
    return <StartFinal event={event.id} stage={stage} cut={cut} setCut={setCut} />;
  };
  return (
    <div class="stack">
      <Heading back={[href("events", event.id), event.title]}>{t("The final")}</Heading>
      <ProblemNotice problem={problem} />
      {stage ? content(stage) : !problem && <Loading />}
    </div>
  );
}

function StartFinal({
  event,
  stage,
  cut,
  setCut,
}: StageProps & { cut: Cut; setCut: (cut: Cut) => void }) {
  const saved = useSaved();
  const { chosen, fields, counted } = useNextSession("final", stage);
  const [carried, setCarried] = useDraft("carried", stage.carried);
  const { absent, places = stage.places } = cut;
  const through = everyRow(stage).filter((each) => each.qualification === "through");
  const undecided = everyRow(stage).some((each) => each.qualification === "awaits_lot");
  const mark = (id: string, away: boolean) =>
    setCut({ ...cut, absent: away ? [...absent, id] : absent.filter((each) => each !== id) });
  const start = async () => {
    const entrants = through.map((each) => each.id);
    const sent = { ...chosen, entrants, places, absent, carried };
    const { id } = await post("/console/events/{event}/final", sent, { event });
    // Translators: {entrants} is such as "8 pairs" or "4 teams".
    const text = t("The final has started, with {entrants} named.", {
      entrants: counted(through.length),
    });
    saved({ text });
    navigate(href("sessions", id));
  };
  const buttons = (
    <>
      <button class="primary">{t("Start the final")}</button>
      <Cancel to={href("events", event)} />
    </>
  );
  return (
    <Form attempt={useAttempt()} submit={start} buttons={buttons}>
      {stage.unnamed > 0 && (
        <p class="notice">
          {tPlural(
            "{count} score left out, because a player has no name. Give the name first, if they should be in this list.",
            "{count} scores left out, because a player has no name. Give the name first, if they should be in this list.",
            stage.unnamed,
          )}
        </p>
      )}
      <div class="columns">
        <div class="stack">
          <Select
            label={
              stage.lists.length > 1
                ? t("How many go through in each direction?")
                : t("How many go through?")
            }
            options={range(1, Math.max(...stage.lists.map((each) => each.rows.length)))}
            value={places}
            onChoose={(count) => setCut({ ...cut, places: count })}
          />
          {stage.lists.map((list) => (
            <QualifierList key={list.title} list={list} unit={stage.unit} onAbsent={mark} />
          ))}
          <TiesAtTheCut event={event} stage={stage} />
        </div>
        <section class="card stack">
          <Subheading>
            {undecided
              ? t("Once the lot is drawn")
              : t("A final of {entrants}", { entrants: counted(through.length) })}
          </Subheading>
          <CarryForward value={carried} onChoose={setCarried} />
          {fields}
        </section>
      </div>
    </Form>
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
