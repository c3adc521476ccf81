/** Shows the director's announcement, in a band that is taller for a longer one. */
import { Fit } from "../fitting/Fit";

const LONGEST_SHORT_ANNOUNCEMENT = 50;

/** With `alone`, it takes all the room that the timer and the tables leave. */
export function Announcement({ text, alone }: { text: string; alone: boolean }) {
  const length = text.length > LONGEST_SHORT_ANNOUNCEMENT ? "long" : "short";
  return (
    <div class={`announcement panel ${alone ? "alone" : length}`} role="status">
      <Fit>
        {/* A very long word, such as a web address, is broken rather than made tiny. */}
        <p class={/\S{25}/.test(text) ? "breakable" : ""}>{text}</p>
      </Fit>
    </div>
  );
}
