/** Paper lines that only this browser knows of, for the screens outside the traveller editor. */
import { useEffect } from "preact/hooks";
import { useStored } from "../../shared/storage";
import { plural } from "../../shared/words";
import type { Props, Shown } from "../sessions/currentSession";
import { outboxFor, type Slip } from "./outbox";

interface Unsent {
  section: string;
  slip: Slip;
}

/** Sends whatever was typed without Wi-Fi, even if the editor is never opened again. */
export function SendTypedLines({ session }: Props) {
  useEffect(() => {
    session.sections.forEach(({ label }) => void outboxFor(session.path, label).send());
  }, [session]);
  return null;
}

/** The changes that have not reached the box. A refused line has, since the box holds it. */
export function useUnsentLines(session: Shown): Unsent[] {
  useStored();
  const unsent: Unsent[] = [];
  for (const { label } of session.sections) {
    for (const slip of outboxFor(session.path, label).slips) {
      if (!(slip.held && slip.kind === "lines")) unsent.push({ section: label, slip });
    }
  }
  return unsent;
}

export function UnsentLines({ session, unsent }: Props & { unsent: Unsent[] }) {
  return unsent.length ? (
    <div class="notice bad">
      <b>{plural(unsent.length, "change")} typed on this device not yet saved.</b> Keep this page
      open, in reach of the Wi-Fi.
      <ul class="notes">
        {unsent.map(({ section, slip: { key, entry, held } }) => (
          <li key={key}>
            <a href={session.link("paper", section, entry.board)}>
              Board {entry.board}: <kbd>{entry.text}</kbd>
            </a>{" "}
            {held?.reason}
          </li>
        ))}
      </ul>
    </div>
  ) : null;
}
