/** Shows what Bridgewebs has of a finished session, with the buttons that upload or download it. */
import type { Api } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { tRich } from "../../shared/language/rich";
import { t } from "../../shared/language/translate";
import { ActionBar, ActionButton } from "../core/Controls";
import { useLive, useSaved } from "../core/live";
import { Progress } from "../core/Progress";
import { href } from "../core/route";
import { Loading } from "../core/States";
import { Task, Tasks } from "../core/Tasks";
import { dateAndTime } from "../core/wording/times";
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
  const firstLabel = isHeldHeat(session) ? t("Upload the ranking") : t("Upload to Bridgewebs");
  const laterLabel = state.unsent.owed.length ? t("Send the rest") : t("Upload again");
  const dismiss = () => session.api.post("/upload/dismiss").then(() => saved());
  return (
    <>
      <Tasks title="Bridgewebs">
        {stage ? (
          <Task kind="todo">{t("Keep this page open until the upload is done.")}</Task>
        ) : (
          <>
            <LastUpload state={state} dismiss={dismiss} />
            <StillOnline state={state} dismiss={dismiss} />
          </>
        )}
        <EcatsHeat session={session} />
        {!state.has_account && (
          <Task kind="info">
            {tRich(
              "Where there is internet, Trickbox can upload the results for you. First give the <link>club’s code and password</link>.",
              { link: (text) => <a href={href("settings", "uploads")}>{text}</a> },
            )}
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
  if (!uploaded)
    return has_account ? <Task kind="todo">{t("It has not been uploaded yet.")}</Task> : null;
  const when = dateAndTime(uploaded);
  if (unsent.owed.length > 0) {
    return (
      <Task actions={<ActionButton run={dismiss}>{t("Stop reminding me")}</ActionButton>}>
        {/* Translators: {parts} is such as "the travellers and 3 competition pages". */}
        <b>{t("Still to send: {parts}.", { parts: unsentInWords(unsent) })}</b>{" "}
        {t("The last upload was on {when}.", { when })}
        {changed && onlyPagesUnsent(unsent) && ` ${t("This session has changed since.")}`}
      </Task>
    );
  }
  if (still_online.length > 0)
    return <Task kind="info">{t("The last upload was on {when}.", { when })}</Task>;
  if (changed)
    return <Task>{t("This session has changed since it was uploaded on {when}.", { when })}</Task>;
  if (unsent.held_back.includes("travellers"))
    // Translators: {when} is a date and a time, here and in the other messages about uploads.
    return <Task kind="info">{t("Only the ranking was uploaded, on {when}.", { when })}</Task>;
  if (unsent.held_back.includes("deals"))
    return <Task kind="info">{t("Uploaded on {when}, without the deals.", { when })}</Task>;
  return <Task kind="done">{t("Uploaded on {when}. Nothing has changed since.", { when })}</Task>;
}
