/** The button that downloads a finished session's export folder. */
import { Download } from "lucide-preact";
import { forgetCorrection } from "../results/corrections";
import type { SessionProps } from "../sessions/currentSession";

export function DownloadFiles({ session, primary }: SessionProps & { primary: boolean }) {
  // Forgetting may take this link off the screen, so it waits until the browser has followed it.
  const taken = () => setTimeout(() => forgetCorrection(session.id));
  return (
    <a
      class={primary ? "button primary" : "button"}
      href={session.api.url("/export.zip")}
      download
      onClick={primary ? taken : undefined}
    >
      <Download /> Download the files (zip)
    </a>
  );
}
