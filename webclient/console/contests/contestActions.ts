/** What the screens of a teams, Swiss or individual event share. */
import { type Api, post } from "../../shared/api";
import { useSaved } from "../core/live";
import type { Props, Shown } from "../sessions/currentSession";

export interface ContestProps extends Props {
  contest: Api["ContestView"];
}

/** Saves a change, says that it is done, and offers to undo it. */
export function useChange({ path }: Shown) {
  const saved = useSaved();
  return async (route: string, body: object | null, text: string) => {
    const { id } = await post<Api["Created"]>(`${path}/${route}`, body);
    saved({ text, undo: () => post(`${path}/undo`, { id }) });
  };
}
