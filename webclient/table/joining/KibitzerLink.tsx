/** Offers to join as a kibitzer, if the club allows the play to be recorded. */
import { words } from "../../shared/words";
import type { StepProps } from "./Joining";

export function KibitzerLink({ view, answer }: Pick<StepProps, "view" | "answer">) {
  return view.settings.recording ? (
    <button class="link" onClick={() => answer({ kibitzer: true })}>
      {words.isKibitzer}
    </button>
  ) : null;
}
