/** Imports a session from another Trickbox, or the club's history from another program. */
import { useRef, useState } from "preact/hooks";
import { type Api, apiUrl, get, newKey, postSlowly } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { useBox } from "../box/context";
import { ActionButton, FileButton } from "../core/Controls";
import { Heading, Subheading } from "../core/Heading";
import { useLive, useSaved } from "../core/live";
import { Progress, type ProgressStage } from "../core/Progress";
import { href } from "../core/route";
import { openMemberList } from "./handover";
import { ImportResult, ImportPreview, type ImportReport } from "./ImportReport";

const PROGRESS_POLL_MS = 500;

type Offer = Api["StickImport"];

export function Import() {
  const saved = useSaved();
  const { busy, problem, run } = useAttempt();
  const [stage, setStage] = useState<ProgressStage>({ doing: "Starting" });
  const [seen, setSeen] = useState<{ batch: string; report: ImportReport; done?: boolean }>();
  const sent = useRef<File[]>([]);
  const openList = (name: string) => openMemberList(sent.current.find((e) => e.name === name));

  const withProgress = (doing: string, work: Promise<ImportReport>) => {
    setStage({ doing });
    const look = () =>
      get(apiUrl("/console/imports/progress")).then(
        (now) => now.doing && setStage(now),
        () => undefined,
      );
    const timer = setInterval(look, PROGRESS_POLL_MS);
    return work.finally(() => clearInterval(timer));
  };
  const preview = async (batch: string, skip_faulty = false) => {
    const report = await withProgress(
      "Reading",
      postSlowly("/console/imports/{batch}/preview", null, { batch, skip_faulty }),
    );
    const [first, second] = report.files;
    if (first?.is_member_list && !second) openList(first.name);
    else setSeen({ batch, report });
  };
  const start = (hand: (batch: string) => Promise<unknown>) =>
    run(async () => {
      const batch = newKey();
      setSeen(undefined);
      sent.current = [];
      await hand(batch);
      await preview(batch);
    });
  const fromFiles = (chosen: File[]) =>
    start(async (batch) => {
      const files = chosen.filter((each) => !/(^|\/)\./.test(each.webkitRelativePath));
      sent.current = files;
      for (const [index, file] of files.entries()) {
        setStage({ doing: `Sending ${file.name}`, share: index / files.length });
        const name = file.webkitRelativePath || file.name;
        const found = name !== file.name;
        const savedAt = Math.round(file.lastModified / 1000);
        await postSlowly("/console/imports/{batch}/files", file, {
          batch,
          name,
          found,
          saved: savedAt,
        });
      }
    });
  const fromStick = ({ stick, name }: Offer) =>
    start((batch) => {
      setStage({ doing: "Reading the stick" });
      return postSlowly("/console/imports/{batch}/stick", { stick, name }, { batch });
    });
  const take = async (batch: string, answers: Record<string, string>) => {
    setSeen({
      batch,
      report: await withProgress(
        "Saving",
        postSlowly("/console/imports/{batch}/take", { answers }, { batch }),
      ),
      done: true,
    });
    saved();
  };
  return (
    <div class={seen ? "medium stack" : "narrow stack"}>
      <Heading back={[href("sessions"), "Sessions"]}>Import sessions</Heading>
      {busy && <Progress {...stage} />}
      <ProblemNotice problem={problem} />
      <div class="stack" hidden={busy}>
        {!seen && <ChooseFiles fromFiles={fromFiles} fromStick={fromStick} />}
        {seen?.done && <ImportResult report={seen.report} />}
        {seen && !seen.done && (
          <ImportPreview
            key={seen.batch}
            report={seen.report}
            take={(answers) => run(() => take(seen.batch, answers))}
            skipFaulty={() => run(() => preview(seen.batch, true))}
            openList={openList}
          />
        )}
        {seen && (
          <button class="link" onClick={() => setSeen(undefined)}>
            Choose other files
          </button>
        )}
      </div>
    </div>
  );
}

interface ChooseFilesProps {
  fromFiles: (files: File[]) => void;
  fromStick: (offer: Offer) => void;
}

function ChooseFiles({ fromFiles, fromStick }: ChooseFilesProps) {
  const offers = useLive(apiUrl("/console/imports/sticks")).value ?? [];
  const hasStick = Boolean(useBox()?.hardware?.sticks.length);
  const saved = useSaved();
  const search = () =>
    postSlowly("/console/imports/search-sticks").then(() =>
      saved({ text: "Every session’s folder has been searched." }),
    );
  return (
    <>
      {offers.length > 0 && <Subheading>On the stick</Subheading>}
      {offers.map((offer) => (
        <button key={offer.stick + offer.name} class="option" onClick={() => fromStick(offer)}>
          <b>{offer.name.split("/").pop()}</b>
          <span class="quiet">
            {offer.is_session
              ? "A session, with something new in it"
              : offer.paths.length > 1
                ? `${offer.paths.length} files`
                : offer.name}
          </span>
        </button>
      ))}
      <div class="card">
        <ul class="notes">
          <li>
            <b>From another Trickbox:</b> the file ending in{" "}
            <span class="whole">.trickbox-session</span>. It is in the session’s folder on the
            club’s stick, or a scorer’s.
          </li>
          <li>
            <b>From KBS:</b> data.db, together with contact.js if there is one.
          </li>
          <li>
            <b>From any other program:</b> USEBIO files (.xml), or a folder or zip of them.
          </li>
        </ul>
      </div>
      <div class="buttons">
        <FileButton primary choose="several" onChoose={fromFiles}>
          Choose files
        </FileButton>
        <FileButton choose="folder" onChoose={fromFiles}>
          Choose a folder
        </FileButton>
        {hasStick && <ActionButton run={search}>Search the stick’s older folders</ActionButton>}
      </div>
      <p class="quiet">
        You will see what they hold before anything is changed. To correct a night, import its
        corrected file.
      </p>
    </>
  );
}
