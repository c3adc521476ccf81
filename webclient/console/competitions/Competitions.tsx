/** Links to the competition pages, and lists the club's own competitions. */
import { useRef, useState } from "preact/hooks";
import { type Api, apiUrl, post } from "../../shared/api";
import { Field } from "../../shared/Form";
import { plural } from "../../shared/words";
import { ActionButton } from "../core/Controls";
import { Heading, Subheading } from "../core/Heading";
import { Fetch, useSaved } from "../core/live";
import { href, type Route } from "../core/route";
import { UploadPages } from "../export/UploadPages";
import { CompetitionEditor } from "./CompetitionEditor";
import { competitionPageUrl, type CompetitionsView } from "./paths";
import { LadderSettings } from "./LadderSettings";

export function Competitions({ route: [id] }: { route: Route }) {
  return (
    <Fetch url={apiUrl("/console/competitions")}>
      {(view) => {
        if (!id) return <CompetitionsOverview view={view} />;
        if (id === "standard") return <LadderSettings chosen={view.programme} />;
        return <OneCompetition key={id} id={id} view={view} />;
      }}
    </Fetch>
  );
}

/** A form that is open stays open if its competition is removed, so that nothing typed is lost. */
function OneCompetition({ id, view }: { id: string; view: CompetitionsView }) {
  const stored = view.own.find(({ recipe }) => recipe.id === id)?.recipe;
  const isOpen = useRef(id === "new");
  if (stored) isOpen.current = true;
  return isOpen.current ? (
    <CompetitionEditor stored={stored} />
  ) : (
    <CompetitionsOverview view={view} />
  );
}

function CompetitionsOverview({ view }: { view: CompetitionsView }) {
  const [until, setUntil] = useState("");
  return (
    <div class="narrow stack">
      <Heading back={[href("sessions"), "Sessions"]}>Competitions</Heading>
      {view.sessions_lacking > 0 && <MissingSessionsNotice sessions={view.sessions_lacking} />}
      <section class="card stack">
        <p>The ladders, records and charts, and a page for each player.</p>
        <div class="buttons">
          <a
            class="button primary"
            href={competitionPageUrl("index.htm", until)}
            target="_blank"
            rel="noopener"
          >
            Open the competitions
          </a>
        </div>
        <details>
          <summary>
            <u>As they stood on an earlier day</u>
          </summary>
          <Field label="Day" name="until" type="date" value={until} onInput={setUntil} />
        </details>
        <p class="links">
          <a href={href("competitions", "standard")}>Settings for the standard ladders</a>
        </p>
      </section>
      <Subheading>The club’s own</Subheading>
      {view.own.map((each) => (
        <OwnCompetitionCard key={each.page} {...each} until={until} />
      ))}
      <div class="buttons">
        <a class="button" href={href("competitions", "new")}>
          Make a competition
        </a>
      </div>
      <UploadPages view={view} />
    </div>
  );
}

function OwnCompetitionCard({
  recipe,
  in_words,
  page,
  until,
}: Api["OwnCompetition"] & { until: string }) {
  return (
    <section class="card stack">
      <Subheading>{recipe.name}</Subheading>
      <p class="quiet">{in_words}</p>
      <p class="links">
        <a href={competitionPageUrl(page, until)} target="_blank" rel="noopener">
          See the ladder
        </a>
        <a href={href("competitions", recipe.id)}>Change it</a>
      </p>
    </section>
  );
}

function MissingSessionsNotice({ sessions }: { sessions: number }) {
  const saved = useSaved();
  return (
    <div class="notice stack">
      <p>
        The Trickbox that sent a session here has {plural(sessions, "more session")}, so ladders
        made here would be wrong, and none are exported or uploaded. To have them all,{" "}
        <a href={href("box", "backups")}>restore the backup</a> from the club’s stick. That replaces
        what is here, so download the file of any session that you have corrected, and import it
        afterwards.
      </p>
      <ActionButton run={() => post("/console/competitions/whole").then(() => saved())}>
        The sessions here are all that count
      </ActionButton>
    </div>
  );
}
