/** Takes a list of members that was given to Sessions › Import over to Members › Import. */
import { go, href } from "../core/route";

let waiting: File | undefined;

/** Opens Members › Import, with the file loaded if there is one. */
export function openMemberList(file?: File): void {
  waiting = file;
  go(href("members", "import"));
}

/** The file that was handed over, if any. It is given only once. */
export function takeMemberList(): { file: File; choices: object } | undefined {
  const file = waiting;
  waiting = undefined;
  return file && { file, choices: {} };
}
