/** The props and the saving hook that the screens of a teams, Swiss or individual event share. */
import { type Api, post } from "../../shared/api";
import { useSaved } from "../core/live";
import type { SessionProps, CurrentSession } from "../sessions/currentSession";

export interface ContestProps extends SessionProps {
  contest: Api["ContestView"];
}

/** Returns a function that saves a change, says that it is done, and offers to undo it. */
export function useContestChange({ path }: CurrentSession) {
  const saved = useSaved();
  return async (route: string, body: object | null, text: string) => {
    const { id } = await post<Api["Created"]>(`${path}/${route}`, body);
    saved({ text, undo: () => post(`${path}/undo`, { id }) });
  };
}
