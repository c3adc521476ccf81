/** Shows a progress bar for work that takes a long time. */
import { useEffect, useState } from "preact/hooks";
import { type Api, get } from "../../shared/api";
import { oneAtATime } from "../../shared/changes";
import type { ApiUrl } from "../../shared/routes";
import { percentage } from "./wording/punctuation";
import "./styles/progress.css";

const POLL_MS = 500;

export interface ProgressStage {
  doing: string;
  /** The fraction that is done, from 0 to 1. It is left out if that cannot be known. */
  share?: number;
}

export function Progress({ doing, share }: ProgressStage) {
  return (
    <div class="progress" role="status">
      <p>
        <span>{doing}…</span>
        {share !== undefined && <b aria-hidden>{percentage(Math.floor(100 * share))}</b>}
      </p>
      {share === undefined ? (
        <progress aria-label={doing} />
      ) : (
        <progress key="known" aria-label={doing} value={share} />
      )}
    </div>
  );
}

interface ServerProps {
  url: ApiUrl<Api["JobProgress"]>;
  /** What to show while the server has no job to report, such as the sending of a file. */
  otherwise?: ProgressStage;
}

/** Shows the progress of one of the server's jobs, for which it keeps asking. */
export function ServerProgress({ url, otherwise }: ServerProps) {
  const [job, setJob] = useState<Api["JobProgress"]>();
  useEffect(() => {
    const ask = oneAtATime(() => get(url).then(setJob, () => setJob(undefined)));
    const timer = setInterval(() => void ask(), POLL_MS);
    return () => clearInterval(timer);
  }, [url]);
  if (job?.doing) return <Progress doing={job.doing} share={job.share || undefined} />;
  return otherwise ? <Progress {...otherwise} /> : null;
}
