/** Uploads a finished session to Bridgewebs. */
import { useState } from "preact/hooks";
import { type Api, asProblem, get, postSlowly, Problem } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { ActionButton, Checkbox, Choice } from "../core/Controls";
import { useLive, useSaved } from "../core/live";
import { Progress, type ProgressStage } from "../core/Progress";
import { href } from "../core/route";
import type { SessionProps } from "../sessions/currentSession";
import { dateAndTime } from "../core/times";
import { EcatsHeat } from "./EcatsHeat";
import { StillOnline } from "./StillOnline";
import { sendPages } from "./sendPages";
import { unsentInWords } from "./UnfinishedUploads";

type CalendarEvent = Api["CalendarEvent"];
type State = Api["UploadState"];

const NO_CALENDAR_EVENT: CalendarEvent = { id: "", title: "None of these", file: "" };

const onlyPagesUnsent = ({ owed }: Api["Unsent"]) =>
  owed.length > 0 && owed.every((part) => part === "competitions" || part === "viewer");

export function UploadSession({ session }: SessionProps) {
  const saved = useSaved();
  const state = useLive(session.api.url("/upload")).value;
  const { busy, problem, run } = useAttempt();
  const [stage, setStage] = useState<ProgressStage>();
  const [withPages, setWithPages] = useState(true);
  const [events, setEvents] = useState<CalendarEvent[]>();
  const [event, setEvent] = useState<CalendarEvent>();
  if (!state) return null;

  const { uploaded, changed, has_account, unsent } = state;
  const isHeld = session.hands.heat !== null && session.hands.withheld;
  const sent = isHeld ? "The ranking" : "The results";
  const saySent = (pagesToo: boolean) => {
    const ending = pagesToo ? "and competitions are" : isHeld ? "is" : "are";
    saved({ text: `${sent} ${ending} on Bridgewebs.` });
  };
  const sendViewer = async () => {
    setStage({ doing: "Uploading the deal viewer" });
    try {
      await postSlowly("/console/uploads/viewer");
    } catch (error) {
      throw new Problem(`The deal viewer was not uploaded. ${asProblem(error).message}`, 502);
    }
  };
  const sendUnsentPages = async (competitionsToo = true) => {
    const { owed, pages } = (await get(session.api.url("/upload"))).unsent;
    if (owed.includes("viewer")) await sendViewer();
    if (competitionsToo) await sendPages(pages, setStage);
    saySent(competitionsToo && pages.length > 0);
  };
  const send = async (id: string) => {
    setStage({ doing: `Uploading ${sent.toLowerCase()}` });
    await session.api.postSlowly("/upload", { event: id, with_pages: withPages });
    setEvents(undefined);
    return sendUnsentPages(withPages);
  };
  const begin = async () => {
    if (events && event) return send(event.id);
    setStage({ doing: "Looking at the calendar" });
    const day = await session.api.postSlowly("/upload/calendar");
    return day.chosen === null ? setEvents([...day.events, NO_CALENDAR_EVENT]) : send(day.chosen);
  };
  const hasUnsent = unsent.owed.length > 0;
  const resumesAtPages = !changed && onlyPagesUnsent(unsent);
  const isUpToDate = uploaded && !changed && !hasUnsent && !problem;
  const firstLabel = isHeld ? "Upload the ranking" : "Upload to Bridgewebs";
  const label = hasUnsent ? "Send the rest" : uploaded ? "Upload again" : firstLabel;
  const dismiss = () => session.api.post("/upload/dismiss").then(() => saved());
  return (
    <section class="card stack">
      <h2>Bridgewebs</h2>
      <EcatsHeat session={session} />
      {!busy && <StillOnline state={state} dismiss={dismiss} />}
      {!busy && <LastUpload state={state} />}
      {!has_account ? (
        <p>
          Where there is internet, Trickbox can upload the results for you. First give the{" "}
          <a href={href("settings", "uploads")}>club’s code and password</a>.
        </p>
      ) : busy && stage ? (
        <Progress {...stage} />
      ) : (
        <>
          {events && (
            <Choice
              label="Which event in the calendar is this?"
              look="cards"
              options={events}
              value={event}
              onChoose={setEvent}
              show={({ title, file }) => (
                <>
                  <b>{title}</b>
                  {file && <small>It has results already, which these will replace.</small>}
                </>
              )}
            />
          )}
          {!resumesAtPages && (
            <Checkbox label="With the competition pages" on={withPages} onChange={setWithPages} />
          )}
          <ProblemNotice problem={problem} />
          <div class="buttons">
            <button
              class={(events && !event) || isUpToDate ? "" : "primary"}
              disabled={events && !event}
              onClick={() => run(resumesAtPages ? sendUnsentPages : begin)}
            >
              {problem ? "Try again" : label}
            </button>
            {hasUnsent && <ActionButton run={dismiss}>Stop reminding me</ActionButton>}
          </div>
        </>
      )}
    </section>
  );
}

/** Says when the session was uploaded. It is green only if the website has everything. */
function LastUpload({ state: { uploaded, changed, unsent, still_online } }: { state: State }) {
  if (!uploaded) return null;
  const when = dateAndTime(uploaded);
  if (unsent.owed.length > 0) {
    return (
      <p class="notice">
        <b>Still to send: {unsentInWords(unsent)}.</b> The last upload was on {when}.
        {changed && onlyPagesUnsent(unsent) && " This session has changed since."}
      </p>
    );
  }
  if (still_online.length > 0) return <p>The last upload was on {when}.</p>;
  if (changed)
    return <p class="notice">This session has changed since it was uploaded on {when}.</p>;
  if (unsent.held_back.includes("travellers"))
    return <p>Only the ranking was uploaded, on {when}.</p>;
  if (unsent.held_back.includes("deals")) return <p>Uploaded on {when}, without the deals.</p>;
  return <p class="notice good">Uploaded on {when}. Nothing has changed since.</p>;
}
