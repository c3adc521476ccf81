/** Sends and lists the typed lines that only this browser has, outside the traveller editor. */
import { useEffect } from "preact/hooks";
import { useStored } from "../../shared/storage";
import { richLabelled } from "../../shared/language/labels";
import { t, tPlural } from "../../shared/language/translate";
import { words } from "../../shared/words";
import { Task } from "../core/Tasks";
import type { SessionProps, CurrentSession } from "../sessions/currentSession";
import { outboxFor, type OutboxItem } from "./state/outbox";

interface UnsentLine {
  section: string;
  slip: OutboxItem;
}

/** Sends whatever was typed without Wi-Fi, even if the editor is never opened again. */
export function SendTypedLines({ session }: SessionProps) {
  useEffect(() => {
    session.sections.forEach(({ label }) => void outboxFor(session.id, label).send());
  }, [session]);
  return null;
}

/**
 * Returns the changes that have not reached the server. A refused line has, since it is held there.
 */
export function useUnsentLines(session: CurrentSession): UnsentLine[] {
  useStored();
  const unsent: UnsentLine[] = [];
  for (const { label } of session.sections) {
    for (const slip of outboxFor(session.id, label).slips) {
      if (!(slip.held && slip.kind === "lines")) unsent.push({ section: label, slip });
    }
  }
  return unsent;
}

export function UnsentLines({ session }: SessionProps) {
  const unsent = useUnsentLines(session);
  return unsent.length ? (
    <Task kind="urgent">
      <b>
        {tPlural(
          "{count} change typed on this device not yet saved.",
          "{count} changes typed on this device not yet saved.",
          unsent.length,
        )}
      </b>{" "}
      {t("Keep this page open, in reach of the Wi-Fi.")}
      <ul class="notes">
        {unsent.map(({ section, slip: { key, entry, held } }) => (
          <li key={key}>
            <a href={session.link("paper", section, entry.board)}>
              {richLabelled(words.board(entry.board), <kbd>{entry.text}</kbd>)}
            </a>{" "}
            {held?.reason}
          </li>
        ))}
      </ul>
    </Task>
  ) : null;
}
