/** Lists the typed lines that wait for the scorer's yes or no, outside the traveller editor. */
import { tRich } from "../../shared/language/rich";
import { tPlural } from "../../shared/language/translate";
import { useStored } from "../../shared/storage";
import { Task } from "../core/Tasks";
import type { CurrentSession, SessionProps } from "../sessions/currentSession";
import { waitingTexts } from "./state/refusedLines";
import { storedDraft } from "./state/typingDraft";

interface WaitingInSection {
  section: string;
  board: number;
  count: number;
}

/** Returns each section in which this browser has lines waiting. */
export function useWaitingLines(session: CurrentSession): WaitingInSection[] {
  useStored();
  const found: WaitingInSection[] = [];
  for (const { label } of session.sections) {
    const draft = storedDraft(session.id, label).get();
    const count = waitingTexts(draft?.waiting ?? []).length;
    const board = session.boards.find((each) => each.board === draft?.position.board)?.board;
    if (count && board) found.push({ section: label, board, count });
  }
  return found;
}

export function WaitingLines({ session }: SessionProps) {
  return (
    <>
      {useWaitingLines(session).map(({ section, board, count }) => (
        <Task key={section} kind="urgent">
          <b>
            {tPlural(
              "{count} line typed on this device not yet saved.",
              "{count} lines typed on this device not yet saved.",
              count,
            )}
          </b>{" "}
          {tRich("<link>Answer the question</link> about the line that was refused.", {
            link: (text) => <a href={session.link("paper", section, board)}>{text}</a>,
          })}
        </Task>
      ))}
    </>
  );
}
