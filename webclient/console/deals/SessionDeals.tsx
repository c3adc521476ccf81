/** Shows which deals a session has, loads them, and asks when they may be published. */
import { Spade, Trash2, Upload } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Api, apiUrl } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { tRich, tRichPlural } from "../../shared/language/rich";
import { t, tContext, tPlural } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import { listed } from "../../shared/words";
import { ActionButton, Choice, FileButton } from "../core/Controls";
import { Heading, Subheading } from "../core/Heading";
import { useLive, useSaved } from "../core/live";
import { Progress } from "../core/Progress";
import { href } from "../core/route";
import { Empty } from "../core/States";
import { Tasks } from "../core/Tasks";
import type { SessionProps } from "../sessions/currentSession";
import { RecordedTables } from "./RecordedPlay";
import { SuspectResult, SuspectDeals, useSessionChange } from "./SuspectResult";
import { boardsLabel, numberedPhrases } from "../core/wording/numberedPhrases";

export function handsInWords({ boards, missing }: Api["HandsView"]): string {
  if (!boards.length) return tContext("hand records", "none loaded");
  if (!missing.length) return boardsLabel(boards);
  // Translators: {boards} is such as "boards 1–24". The count is of boards that have no deal.
  return tPlural("{boards}; {count} missing", "{boards}; {count} missing", missing.length, {
    boards: boardsLabel(boards),
  });
}

type Load = (send: () => Promise<Api["LoadedDeals"]>) => void;

/** Loads deals with undo, and keeps what was wrong with their file. */
function useLoading({ session }: SessionProps) {
  const saved = useSaved();
  const { busy, problem, run } = useAttempt();
  const [warnings, setWarnings] = useState<string[]>([]);
  const load: Load = (send) =>
    run(async () => {
      setWarnings([]);
      const done = await send();
      const { id, boards } = done;
      setWarnings(done.warnings);
      const undo = (action: string) =>
        session.api.post("/undo", { id: action }).then(() => setWarnings([]));
      saved({
        text: id
          ? t("Loaded {boards}.", { boards: numberedPhrases.boardsSpanned(boards) })
          : t("It already has {boards}.", { boards: numberedPhrases.boardsSpanned(boards) }),
        undo: id ? () => undo(id) : undefined,
      });
    });
  return { load, busy, problem, warnings };
}

export function SessionDeals({ session }: SessionProps) {
  const change = useSessionChange(session);
  const { value: sources } = useLive(apiUrl("/console/deal-sets"));
  const { load, busy, problem, warnings } = useLoading({ session });
  const { boards, suspect, doubts } = session.hands;
  const loaded = boards.length > 0;
  const slight = doubts.filter((each) => !each.pressing);
  const upload = ([file]: File[]) =>
    file && load(() => session.api.postSlowly("/deals/upload", file, { name: file.name }));
  const remove = () =>
    change(session.api.post("/deals/remove", { board: null }), t("The deals are removed."));
  return (
    <div class="stack">
      <Heading
        back={[session.link("boards"), t("Boards")]}
        actions={
          <FileButton primary={!loaded} onChoose={upload}>
            <Upload /> {t("Choose a file")}
          </FileButton>
        }
        menu={
          loaded && (
            <ActionButton danger run={remove}>
              <Trash2 /> {t("Remove the deals")}
            </ActionButton>
          )
        }
      >
        {t("Hand records")}
      </Heading>
      {busy && <Progress doing={t("Reading the deals")} />}
      <ProblemNotice problem={problem} />
      {loaded && <Warnings warnings={warnings} />}
      <div class="columns">
        <div class="stack">
          {suspect.length > 0 && (
            <Tasks title={t("Check these deals")}>
              <SuspectDeals session={session} />
            </Tasks>
          )}
          {loaded ? (
            <LoadedDeals session={session} problem={sources?.analysis_problem} />
          ) : (
            <Empty icon={Spade} title={t("No deals are loaded")}>
              {t(
                "With them, each lead is checked, tables can see a board once they have played it, and the results have hand records. Loading them shows you no cards.",
              )}
            </Empty>
          )}
          <RecordedTables session={session}>
            {!loaded && <WithholdDeals session={session} />}
          </RecordedTables>
          {slight.length > 0 && (
            <details>
              <summary>
                {tRichPlural(
                  "<u>{count} odd lead</u>, where the score seems right",
                  "<u>{count} odd leads</u>, where the score seems right",
                  slight.length,
                  { u: (text) => <u>{text}</u> },
                )}
              </summary>
              <Tasks title={t("Leads that do not fit the deal")}>
                {slight.map((each) => (
                  <SuspectResult key={each.revision} session={session} doubt={each} />
                ))}
              </Tasks>
            </details>
          )}
        </div>
        <OtherSources session={session} sources={sources} load={load} />
      </div>
    </div>
  );
}

function LoadedDeals({ session, problem }: SessionProps & { problem?: string }) {
  const { boards, sources, missing, unsolved } = session.hands;
  const solved = boards.length - unsolved;
  return (
    <section class="card stack">
      <p>
        {sources.length
          ? tRich("<b>There are deals for {boards}</b>, from {files}.", {
              boards: numberedPhrases.boardsSpanned(boards),
              files: listed(sources),
            })
          : tRich("<b>There are deals for {boards}</b>.", {
              boards: numberedPhrases.boardsSpanned(boards),
            })}
      </p>
      {missing.length > 0 && (
        <p class="notice">
          {t("There is no deal for {boards}.", { boards: numberedPhrases.boardsSpanned(missing) })}
        </p>
      )}
      {unsolved > 0 && !problem ? (
        <Progress
          doing={tPlural(
            "Working out makeable contracts: {solved} of {count} board done",
            "Working out makeable contracts: {solved} of {count} boards done",
            boards.length,
            { solved },
          )}
          share={solved / boards.length}
        />
      ) : (
        <p class="quiet">{unsolved ? problem : t("Makeable contracts and par are ready.")}</p>
      )}
      <WithholdDeals session={session} />
    </section>
  );
}

interface SourcesProps extends SessionProps {
  sources?: Api["DealSources"];
  load: Load;
}

/** Offers the deals of another session tonight, those on a stick, and the sets that are kept here. */
function OtherSources({ session, sources, load }: SourcesProps) {
  const tonights = useLive(apiUrl("/console/tonight")).value?.sessions ?? [];
  const alongside = tonights.filter(({ id }) => session.tonight && id !== session.id);
  const offer = (source: Api["DealSource"], name: string, about: string) => (
    <button
      key={source.id}
      class="option"
      onClick={() => load(() => session.api.postSlowly("/deals/load", source))}
    >
      <b>{name}</b>
      <span class="quiet">{about}</span>
    </button>
  );
  return (
    <section class="card stack">
      <Subheading>
        {session.hands.boards.length ? t("Load other deals") : t("Load the deals")}
      </Subheading>
      {alongside.map(({ id, details }) => (
        <button
          key={id}
          class="option"
          onClick={() => load(() => session.api.post("/deals/copy", null, { other: id }))}
        >
          <b>{t("The same deals as {title}", { title: details.title })}</b>
          <span class="quiet">{t("For a duplicated set of its boards")}</span>
        </button>
      ))}
      {sources?.on_sticks.map(({ stick, path }) =>
        offer({ stick, id: path }, path, t("On the USB stick")),
      )}
      {sources?.sets
        .filter((each) => !each.used_in)
        .map(({ id, name, boards }) =>
          offer(
            { id, stick: null },
            name,
            t("Kept here: {boards}", { boards: boardsLabel(boards) }),
          ),
        )}
      <p class="quiet">
        {t(
          "A file can be PBN, DUP, BRI, DGE, DLM, LIN or USEBIO. On a box, a USB stick’s files appear here.",
        )}
      </p>
      <p class="links">
        <a href={href("deals")}>{t("Deal a fresh set")}</a>
      </p>
    </section>
  );
}

const WARNINGS_IN_VIEW = 6;

/** Shows what was wrong with a file. A long list is folded, but every warning can be read. */
function Warnings({ warnings }: { warnings: string[] }) {
  const notice = useRef<HTMLDivElement>(null);
  // On a phone, the button that chose the file may be a screen further down.
  useEffect(() => void notice.current?.scrollIntoView({ block: "center" }), [warnings]);
  if (!warnings.length) return null;
  const paragraphs = warnings.map((each, index) => <p key={index}>{each}</p>);
  const more = paragraphs.slice(WARNINGS_IN_VIEW);
  return (
    <div ref={notice} class="notice stack" role="alert">
      {paragraphs.slice(0, WARNINGS_IN_VIEW)}
      {more.length > 0 && (
        <details>
          <summary>
            <u>{tPlural("{count} more warning", "{count} more warnings", more.length)}</u>
          </summary>
          <div class="stack">{more}</div>
        </details>
      )}
    </div>
  );
}

/** Asks whether to keep the deals out of the files and reports for now. */
export function WithholdDeals({ session }: SessionProps) {
  const saved = useSaved();
  const { withheld, undecided, heat } = session.hands;
  const choose = (to: boolean) =>
    session.api.post("/deals/withhold", { withheld: to }).then(() => saved());
  const attempt = useAttempt();
  if (heat !== null && !session.details.practice) {
    // A finished heat is released beside its upload.
    return session.closed || !withheld ? null : (
      <p class="notice">
        <b>{t("Other clubs may still be playing these deals.")}</b>{" "}
        {t("They stay out of every file until you release this ECATS heat, after the finish.")}
      </p>
    );
  }
  return (
    <section class={undecided ? "notice stack" : "stack"}>
      {undecided && (
        <p>
          <b>{t("Other clubs may still be playing these deals.")}</b>{" "}
          {t("They stay out of this ECATS session’s files unless you say otherwise.")}
        </p>
      )}
      <Choice
        label={t("Put the deals in the files and reports")}
        look="long"
        options={[false, true]}
        value={undecided ? undefined : withheld}
        onChoose={(to) => attempt.run(() => choose(to))}
        show={(to) =>
          to ? t("Not yet: withhold them") : session.closed ? t("Now") : t("At the finish")
        }
      />
      <ProblemNotice problem={attempt.problem} />
    </section>
  );
}
