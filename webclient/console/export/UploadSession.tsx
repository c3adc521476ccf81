/** Shows what Bridgewebs has of a finished session, with the buttons that upload or download it. */
import type { Api } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { ActionBar, ActionButton } from "../core/Controls";
import { useLive, useSaved } from "../core/live";
import { Progress } from "../core/Progress";
import { href } from "../core/route";
import { Loading } from "../core/States";
import { Task, Tasks } from "../core/Tasks";
import { dateAndTime } from "../core/times";
import type { SessionProps } from "../sessions/currentSession";
import { DownloadFiles } from "./DownloadFiles";
import { EcatsHeat } from "./EcatsHeat";
import { StillOnline } from "./StillOnline";
import { unsentInWords } from "./UnfinishedUploads";
import { UploadButton, UploadQuestions } from "./UploadControls";
import { isHeldHeat, isUpToDate, onlyPagesUnsent, useUpload } from "./useUpload";

type State = Api["UploadState"];

export function UploadSession({ session }: SessionProps) {
  const { value: state, problem } = useLive(session.api.url("/upload"));
  if (state) return <LoadedUpload key={session.id} session={session} state={state} />;
  if (!problem) return <Loading />;
  return (
    <>
      <ProblemNotice problem={problem} />
      <ActionBar>
        <DownloadFiles session={session} primary />
      </ActionBar>
    </>
  );
}

function LoadedUpload({ session, state }: SessionProps & { state: State }) {
  const saved = useSaved();
  const upload = useUpload(session, state);
  const { stage, problem } = upload;
  const canUpload = state.has_account && !session.files_wait_for.length;
  const isDue = canUpload && (!isUpToDate(state) || Boolean(problem));
  const firstLabel = isHeldHeat(session) ? "Upload the ranking" : "Upload to Bridgewebs";
  const laterLabel = state.unsent.owed.length ? "Send the rest" : "Upload again";
  const dismiss = () => session.api.post("/upload/dismiss").then(() => saved());
  return (
    <>
      <Tasks title="Bridgewebs">
        {stage ? (
          <Task kind="todo">Keep this page open until the upload is done.</Task>
        ) : (
          <>
            <LastUpload state={state} dismiss={dismiss} />
            <StillOnline state={state} dismiss={dismiss} />
          </>
        )}
        <EcatsHeat session={session} />
        {!state.has_account && (
          <Task kind="info">
            Where there is internet, Trickbox can upload the results for you. First give the{" "}
            <a href={href("settings", "uploads")}>club’s code and password</a>.
          </Task>
        )}
      </Tasks>
      {canUpload && !stage && <UploadQuestions upload={upload} />}
      <ActionBar>
        {stage ? (
          <Progress {...stage} />
        ) : (
          <>
            <ProblemNotice problem={problem} />
            {canUpload && (
              <UploadButton upload={upload} primary={isDue}>
                {state.uploaded ? laterLabel : firstLabel}
              </UploadButton>
            )}
            <DownloadFiles session={session} primary={!isDue} />
          </>
        )}
      </ActionBar>
    </>
  );
}

/** Says when the session was uploaded. It is ticked only if the website has everything. */
function LastUpload({ state, dismiss }: { state: State; dismiss: () => Promise<unknown> }) {
  const { uploaded, changed, has_account, unsent, still_online } = state;
  if (!uploaded) return has_account ? <Task kind="todo">It has not been uploaded yet.</Task> : null;
  const when = dateAndTime(uploaded);
  if (unsent.owed.length > 0) {
    return (
      <Task actions={<ActionButton run={dismiss}>Stop reminding me</ActionButton>}>
        <b>Still to send: {unsentInWords(unsent)}.</b> The last upload was on {when}.
        {changed && onlyPagesUnsent(unsent) && " This session has changed since."}
      </Task>
    );
  }
  if (still_online.length > 0) return <Task kind="info">The last upload was on {when}.</Task>;
  if (changed) return <Task>This session has changed since it was uploaded on {when}.</Task>;
  if (unsent.held_back.includes("travellers"))
    return <Task kind="info">Only the ranking was uploaded, on {when}.</Task>;
  if (unsent.held_back.includes("deals"))
    return <Task kind="info">Uploaded on {when}, without the deals.</Task>;
  return <Task kind="done">Uploaded on {when}. Nothing has changed since.</Task>;
}
