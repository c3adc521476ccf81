/** Sending the competition pages, one at a time. */
import { asProblem, postSlowly, Problem } from "../../shared/api";
import type { Stage } from "../core/Progress";

/** Stops at the first page that fails. The server remembers which ones are still owed. */
export async function sendPages(pages: string[], show: (stage: Stage) => void): Promise<void> {
  for (const [sent, page] of pages.entries()) {
    show({ doing: "Uploading the competitions", share: sent / pages.length });
    try {
      await postSlowly(`/console/uploads/pages/${page}`, null);
    } catch (error) {
      throw new Problem(`The competitions stopped at ${page}. ${asProblem(error).message}`, 502);
    }
  }
}
