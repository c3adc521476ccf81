/** Lets a session's screens tell the console's frame which session is showing. */
import type { LucideIcon } from "lucide-preact";
import { createContext } from "preact";

export interface SessionTab {
  label: string;
  to: string;
  icon: LucideIcon;
  /** Whether something there is waiting for the director. */
  waiting?: boolean;
}

export interface SessionOnScreen {
  id: string;
  title: string;
  date: string;
  tabs: SessionTab[];
  /** The address of the tab that is showing. */
  current: string;
  /** The page of the manual that describes the screen. */
  manual: string;
}

export const SessionOnScreenContext = createContext<{
  session?: SessionOnScreen;
  show: (session?: SessionOnScreen) => void;
}>({ show: () => undefined });
