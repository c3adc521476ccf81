/** Fills the display when it has nothing else to show, and says why. */
import { Fit } from "../fitting/Fit";

export function Placeholder({ title, advice }: { title: string; advice?: string }) {
  return (
    <main>
      <Fit class="placeholder">
        <span class="mark" />
        <h1>{title}</h1>
        {advice && <p role="alert">{advice}</p>}
      </Fit>
    </main>
  );
}
