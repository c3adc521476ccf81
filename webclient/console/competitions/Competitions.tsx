/** Links to the competition pages, and lists the club's own competitions. */
import { ExternalLink, Plus, Trophy } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { type Api, apiUrl, post } from "../../shared/api";
import { Field } from "../../shared/Form";
import { plural } from "../../shared/words";
import { ActionButton } from "../core/Controls";
import { DataTable } from "../core/DataTable";
import { Heading, Subheading } from "../core/Heading";
import { Fetch, useSaved } from "../core/live";
import { href, type Route } from "../core/route";
import { Empty } from "../core/States";
import { Why } from "../core/Why";
import { UploadPages } from "../export/UploadPages";
import { CompetitionEditor } from "./CompetitionEditor";
import { competitionPageUrl, type CompetitionsView } from "./paths";
import { LadderSettings } from "./LadderSettings";
import { StandardLadders } from "./StandardLadders";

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
  const open = (
    <a
      class="button primary"
      href={competitionPageUrl("index.htm", until)}
      target="_blank"
      rel="noopener"
    >
      <ExternalLink /> Open the competitions
    </a>
  );
  return (
    <div class="stack">
      <Heading actions={open} about="The ladders, records and charts, and a page for each player.">
        Competitions
      </Heading>
      {view.sessions_lacking > 0 && <MissingSessionsNotice sessions={view.sessions_lacking} />}
      <div class="columns">
        <div class="stack">
          <OwnCompetitions own={view.own} until={until} />
          <Subheading>The standard ladders</Subheading>
          <StandardLadders until={until} />
          <p class="links">
            <a href={href("competitions", "standard")}>Settings for the standard ladders</a>
          </p>
        </div>
        <div class="stack">
          <section class="card stack">
            <Subheading>As they stood on an earlier day</Subheading>
            <Field
              label="Day"
              hint="Choose one, and then open any ladder. Leave it empty for the latest."
              name="until"
              type="date"
              value={until}
              onInput={setUntil}
            />
          </section>
          <UploadPages view={view} />
        </div>
      </div>
    </div>
  );
}

function OwnCompetitions({ own, until }: { own: Api["OwnCompetition"][]; until: string }) {
  const make = (
    <a class="button" href={href("competitions", "new")}>
      <Plus /> Make a competition
    </a>
  );
  if (!own.length) {
    return (
      <Empty icon={Trophy} title="The club has no competitions of its own yet" actions={make}>
        The standard ladders fill up by themselves as sessions are finished. Make a competition for
        a trophy with its own rules, such as the best eight Tuesdays of the winter.
      </Empty>
    );
  }
  return (
    <>
      <Subheading>The club’s own</Subheading>
      <DataTable
        label="The club’s own competitions"
        rows={own}
        rowKey={({ page }) => page}
        link={({ recipe }) => href("competitions", recipe.id)}
        summary={({ in_words }) => in_words}
        columns={[
          { title: "Name", cell: ({ recipe }) => recipe.name, sortBy: ({ recipe }) => recipe.name },
          { title: "What counts", cell: ({ in_words }) => in_words, wide: true },
          {
            title: "Ladder",
            number: true,
            cell: ({ page, recipe }) => (
              <a href={competitionPageUrl(page, until)} target="_blank" rel="noopener">
                See it<span class="unseen">: {recipe.name}</span>
              </a>
            ),
          },
        ]}
      />
      <div class="buttons">{make}</div>
    </>
  );
}

function MissingSessionsNotice({ sessions }: { sessions: number }) {
  const saved = useSaved();
  return (
    <div class="notice stack">
      <p>
        The Trickbox that sent a session here has {plural(sessions, "more session")}, so ladders
        made here would be wrong, and none are exported or uploaded.
      </p>
      <Why question="How can I have them all?" manual="two-scorers.html">
        <p>
          <a href={href("box", "backups")}>Restore the backup</a> from the club’s stick. That
          replaces what is here, so download the file of any session that you have corrected, and
          import it afterwards.
        </p>
      </Why>
      <ActionButton run={() => post("/console/competitions/whole").then(() => saved())}>
        The sessions here are all that count
      </ActionButton>
    </div>
  );
}
