/** Takes a list of members that was given to Import over to Members › Import. */
import { navigate, href } from "../core/route";

let pendingFile: File | undefined;

/** Opens Members › Import, with the file loaded if there is one. */
export function openMemberList(file?: File): void {
  pendingFile = file;
  navigate(href("members", "import"));
}

/** Returns the file that was handed over, if any. It is given only once. */
export function takeMemberList(): { file: File; choices: object } | undefined {
  const file = pendingFile;
  pendingFile = undefined;
  return file && { file, choices: {} };
}
