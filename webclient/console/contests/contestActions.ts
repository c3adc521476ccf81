/** The props and the saving hook that the screens of a teams, Swiss or individual event share. */
import type { Api } from "../../shared/api";
import { useSaved } from "../core/live";
import type { SessionProps, CurrentSession } from "../sessions/currentSession";

export interface ContestProps extends SessionProps {
  contest: Api["ContestView"];
}

/** Returns a function that waits for a change to be saved, says that it is done, and offers to undo it. */
export function useContestChange(session: CurrentSession) {
  const saved = useSaved();
  return async (saving: Promise<Api["Created"]>, text: string) => {
    const { id } = await saving;
    saved({ text, undo: () => session.api.post("/undo", { id }) });
  };
}
