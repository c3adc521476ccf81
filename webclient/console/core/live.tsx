/**
 * Fetches what a screen shows, and fetches it again whenever the server's state may have changed.
 */
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { useFetched } from "../../shared/requests";
import type { ApiUrl } from "../../shared/routes";
import { useForgetDraft } from "./drafts";
import { Failed, Loading } from "./States";

export interface ToastMessage {
  text: string;
  undo?: () => Promise<unknown>;
}

interface Live {
  /** This number goes up whenever anything may have changed. */
  version: number;
  /** This number goes up whenever this console has saved something. */
  saves: number;
  /** Call this after a write. It makes every screen fetch again, and shows `message` as a toast. */
  saved: (message?: ToastMessage) => void;
}

export const LiveContext = createContext<Live>({ version: 0, saves: 0, saved: () => undefined });

/**
 * Returns the function to call after a write. It refreshes the screen, forgets the screen's draft,
 * and can show a toast. So clear a form's fields before calling it.
 */
export function useSaved(): Live["saved"] {
  const { saved } = useContext(LiveContext);
  const forgetDraft = useForgetDraft();
  return (message) => {
    forgetDraft();
    saved(message);
  };
}

/** Works like `useSaved`, for a write on a screen whose main form has still to be saved. */
export const useSavedKeepingDraft = (): Live["saved"] => useContext(LiveContext).saved;

/** Fetches `url`, and again after every change. */
export function useLive<T>(url: ApiUrl<T>) {
  return useFetched(url, useContext(LiveContext).version);
}

interface Props<T> {
  url: ApiUrl<T>;
  children: (value: T) => ComponentChildren;
}

/** Shows its children once `url` has answered. */
export function Fetch<T>({ url, children }: Props<T>) {
  const { value, problem, current, reload } = useLive(url);
  if (value !== undefined && current) return <>{children(value)}</>;
  return problem ? <Failed problem={problem} retry={reload} /> : <Loading />;
}
