/** Keeping every screen of the console current. */
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { ProblemNotice } from "../../shared/Form";
import { useFetched } from "../../shared/requests";

export interface Message {
  text: string;
  undo?: () => Promise<unknown>;
}

interface Live {
  /** Goes up whenever anything may have changed. */
  version: number;
  /** Call after a write: it fetches again, and shows what was done. */
  saved: (message?: Message) => void;
}

export const LiveContext = createContext<Live>({ version: 0, saved: () => undefined });

export const useSaved = () => useContext(LiveContext).saved;

export function useLive<T>(path: string) {
  return useFetched<T>(path, useContext(LiveContext).version);
}

interface Props<T> {
  path: string;
  children: (value: T) => ComponentChildren;
}

/** Shows its children once `path` has answered. */
export function Fetch<T>({ path, children }: Props<T>) {
  const { value, problem, current } = useLive<T>(path);
  if (value !== undefined && current) return <>{children(value)}</>;
  return problem ? <ProblemNotice problem={problem} /> : <p class="quiet loading">Loading…</p>;
}
