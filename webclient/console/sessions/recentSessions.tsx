/** Fetches the latest sessions once, for the console's frame and for Tonight. */
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Api, apiUrl, type Problem } from "../../shared/api";
import { useLive } from "../core/live";

interface RecentSessions {
  /** The sessions, the latest first, once they have loaded. */
  value?: Api["SessionListing"][];
  problem?: Problem;
  reload: () => unknown;
}

const RecentSessionsContext = createContext<RecentSessions>({ reload: () => undefined });

export const useRecentSessions = () => useContext(RecentSessionsContext);

export function RecentSessionsProvider({ children }: { children: ComponentChildren }) {
  const recent = useLive(apiUrl("/console/sessions", { latest: 20 }));
  return <RecentSessionsContext.Provider value={recent}>{children}</RecentSessionsContext.Provider>;
}
