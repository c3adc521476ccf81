/** Uploads the competition pages, or any one file, to Bridgewebs. */
import { useState } from "preact/hooks";
import { postSlowly } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import type { CompetitionsView } from "../competitions/paths";
import { FileButton } from "../core/Controls";
import { Subheading } from "../core/Heading";
import { useSaved } from "../core/live";
import { Progress, type ProgressStage } from "../core/Progress";
import { sendPages } from "./sendPages";
import { UnfinishedUploads } from "./UnfinishedUploads";

export function UploadPages({ view }: { view: CompetitionsView }) {
  const saved = useSaved();
  const { busy, problem, run } = useAttempt();
  const [stage, setStage] = useState<ProgressStage>();
  const pages = async () => {
    await sendPages(view.pages, setStage);
    saved({ text: "The competitions are on Bridgewebs." });
  };
  const one = async ([file]: File[]) => {
    if (!file) return;
    setStage({ doing: `Uploading ${file.name}` });
    await postSlowly("/console/uploads/file", file, { name: file.name });
    saved({ text: `${file.name} is on Bridgewebs.` });
  };
  return (
    <section class="card stack">
      <Subheading>Bridgewebs</Subheading>
      {!busy && <UnfinishedUploads />}
      <p>The pages go up with each session’s results. You can also send them now.</p>
      {busy && stage ? (
        <Progress {...stage} />
      ) : (
        <div class="buttons">
          <button onClick={() => run(pages)}>Upload the competitions</button>
          <FileButton onChoose={(files) => run(() => one(files))}>Upload another file</FileButton>
        </div>
      )}
      <ProblemNotice problem={problem} />
    </section>
  );
}
