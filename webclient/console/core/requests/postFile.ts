/**
 * Sends a file to the server, and says how much of it has gone. It is apart from `postSlowly` so that
 * the players' page need not carry it.
 */
import { type Api, apiUrl, newKey, Problem } from "../../../shared/api";
import { catalogue } from "../../../shared/language/catalogue";
import { t } from "../../../shared/language/translate";
import type { Posts } from "../../../shared/routes";
import { words } from "../../../shared/words";
import type { ProgressStage } from "../Progress";

const TIMEOUT_MS = 30 * 60_000;

type FileRoute = {
  [Path in keyof Posts]: Blob extends Posts[Path]["body"] ? Path : never;
}[keyof Posts];

// A POST route's address is built just as a GET route's is.
const urlOf = apiUrl as (path: string, params: unknown) => string;

/** `onSent` is told the fraction of the file that has left this device. */
export function postFile<Path extends FileRoute>(
  path: Path,
  file: Blob,
  params: Posts[Path]["params"],
  onSent: (share: number) => void,
): Promise<Posts[Path]["answer"]> {
  return new Promise((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    xhr.upload.onprogress = ({ loaded, total }) => total && onSent(loaded / total);
    xhr.onloadend = () => {
      try {
        const reply: unknown = JSON.parse(xhr.responseText);
        if (xhr.status === 200) resolve(reply);
        else reject(new Problem((reply as Api["EditRefusal"]).detail, xhr.status));
      } catch {
        reject(new Problem(words.noAnswer));
      }
    };
    xhr.open("POST", urlOf(path, params));
    xhr.timeout = TIMEOUT_MS;
    xhr.setRequestHeader("Idempotency-Key", newKey());
    xhr.setRequestHeader("Trickbox-Language", catalogue.code);
    onSent(0);
    xhr.send(file);
  });
}

/** Returns the stage for a file that is being sent, and that the server checks once it has it all. */
export const sendingStage = ({ name }: File, share: number): ProgressStage =>
  share < 1
    ? { doing: t("Sending {file}", { file: name }), share }
    : { doing: t("Checking {file}", { file: name }) };
