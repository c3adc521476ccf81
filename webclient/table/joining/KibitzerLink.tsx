/** Offers to join as a kibitzer, if the club allows the play to be recorded. */
import type { StepProps } from "./Joining";
import { words } from "../words";

export function KibitzerLink({ view, answer }: Pick<StepProps, "view" | "answer">) {
  return view.settings.recording ? (
    <button class="link" onClick={() => answer({ kibitzer: true })}>
      {words.isKibitzer}
    </button>
  ) : null;
}
