/** Imports a session from another Trickbox, or the club's history from another program. */
import { useRef, useState } from "preact/hooks";
import { type Api, apiUrl, newKey, postSlowly } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { t } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import { useDraft, useForgetDraft } from "../core/drafts";
import { Heading } from "../core/Heading";
import { useSaved } from "../core/live";
import { postFile } from "../core/requests/postFile";
import { type ProgressStage, ServerProgress } from "../core/Progress";
import { ChooseFiles } from "./ChooseFiles";
import { openMemberList } from "./handover";
import { type Answers, ImportPreview, type ImportReport, ImportResult } from "./ImportReport";

/** What the server has said of a batch of files, and how the scorer has answered its questions. */
interface Seen {
  batch: string;
  report: ImportReport;
  answers: Answers;
  done?: boolean;
}

export function Import() {
  const saved = useSaved();
  const forgetDraft = useForgetDraft();
  const { busy, problem, run } = useAttempt();
  const [stage, setStage] = useState<ProgressStage>();
  // A preview becomes a draft with its first answer. The server keeps the files through a reload.
  const [answered, setAnswered] = useDraft<Seen | null>("answered", null);
  const [seen, setSeen] = useState(answered);
  const sent = useRef<File[]>([]);
  const openList = (name: string) => openMemberList(sent.current.find((e) => e.name === name));
  const show = (next: Seen | null) => {
    forgetDraft();
    setSeen(next);
  };

  const preview = async (batch: string, skip_faulty = false) => {
    setStage({ doing: t("Reading") });
    const report = await postSlowly("/console/imports/{batch}/preview", null, {
      batch,
      skip_faulty,
    });
    const [first, second] = report.files;
    if (first?.is_member_list && !second) openList(first.name);
    else show({ batch, report, answers: {} });
  };
  const start = (files: File[], hand: (batch: string) => Promise<unknown>) =>
    run(async () => {
      const batch = newKey();
      sent.current = files;
      await hand(batch);
      await preview(batch);
    });
  const fromFiles = (chosen: File[]) => {
    const files = chosen.filter((each) => !/(^|\/)\./.test(each.webkitRelativePath));
    start(files, (batch) => sendFiles(batch, files, setStage));
  };
  const fromStick = ({ stick, name }: Api["StickImport"]) =>
    start([], (batch) => {
      setStage({ doing: t("Reading the stick") });
      return postSlowly("/console/imports/{batch}/stick", { stick, name }, { batch });
    });
  const take = async ({ batch, answers }: Seen) => {
    setStage({ doing: t("Saving") });
    const report = await postSlowly("/console/imports/{batch}/take", { answers }, { batch });
    show({ batch, report, answers, done: true });
    saved();
  };
  const startAgain = (
    <button type="button" onClick={() => show(null)}>
      {t("Choose other files")}
    </button>
  );
  return (
    <>
      <Heading>{t("Import sessions")}</Heading>
      {busy && (
        <div class="card stack medium">
          <ServerProgress url={apiUrl("/console/imports/progress")} otherwise={stage} />
          <p class="quiet">{t("Keep this page open. The tables can go on scoring.")}</p>
        </div>
      )}
      <ProblemNotice problem={problem} />
      <div class="stack" hidden={busy}>
        {!seen && <ChooseFiles fromFiles={fromFiles} fromStick={fromStick} />}
        {seen?.done && <ImportResult report={seen.report} startAgain={startAgain} />}
        {seen && !seen.done && (
          <ImportPreview
            key={seen.batch}
            {...seen}
            setAnswers={(answers) => {
              setSeen({ ...seen, answers });
              setAnswered({ ...seen, answers });
            }}
            take={() => run(() => take(seen))}
            skipFaulty={() => run(() => preview(seen.batch, true))}
            openList={openList}
            startAgain={startAgain}
          />
        )}
      </div>
    </>
  );
}

/** Sends a batch's files in turn, and reports how many of all their bytes have gone. */
async function sendFiles(batch: string, files: File[], report: (stage: ProgressStage) => void) {
  const allBytes = files.reduce((sum, { size }) => sum + size, 0) || 1;
  let sentBytes = 0;
  for (const [index, file] of files.entries()) {
    const name = file.webkitRelativePath || file.name;
    const about = {
      batch,
      name,
      found: name !== file.name,
      saved: Math.round(file.lastModified / 1000),
    };
    const doing = files[1]
      ? t("Sending file {number} of {total}", { number: index + 1, total: files.length })
      : t("Sending {file}", { file: file.name });
    await postFile("/console/imports/{batch}/files", file, about, (share) =>
      report({ doing, share: (sentBytes + share * file.size) / allBytes }),
    );
    sentBytes += file.size;
  }
}
