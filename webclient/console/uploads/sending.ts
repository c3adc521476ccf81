/** Sending the competition pages, one at a time. */
import { asProblem, postSlowly, Problem } from "../../shared/api";
import type { Stage } from "../Progress";

/** Each is taken off `waiting` once it has gone, so that a retry carries on from there. */
export async function sendPages(waiting: string[], show: (stage: Stage) => void): Promise<void> {
  const all = waiting.length;
  for (let page = waiting[0]; page; page = waiting[0]) {
    show({ doing: "Uploading the competitions", share: 1 - waiting.length / all });
    try {
      await postSlowly(`/console/uploads/pages/${page}`, null);
    } catch (error) {
      throw new Problem(`The competitions stopped at ${page}. ${asProblem(error).message}`, 502);
    }
    waiting.shift();
  }
}
