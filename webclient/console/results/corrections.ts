/** Makes a change to a finished session a correction, and remembers that it needs sending again. */
import { Stored, useStored } from "../../shared/storage";
import type { SessionApi, SessionPosts } from "../core/requests/sessionApi";

type CorrectingPath = {
  [Path in keyof SessionPosts]: "correct" extends keyof SessionPosts[Path]["params"] ? Path : never;
}[keyof SessionPosts];

/** The routes that take the parameter `correct`. tsc fails if the server's list is different. */
const CORRECTING_PATHS: Record<CorrectingPath, true> = {
  "/results": true,
  "/referrals/{referral}": true,
  "/mishaps": true,
  "/boards/{board}/groups": true,
  "/pairs/{pair}/adjustments": true,
  "/adjustments/{adjustment}/remove": true,
  "/pairs/{pair}/terms": true,
  "/players": true,
  "/teams/{team}/name": true,
  "/line-ups": true,
  "/match/figures": true,
  "/match/void": true,
  "/undo": true,
};

/** The ids of the sessions that were corrected in this browser, and have not been sent since. */
const corrected = new Stored<string[]>("corrected-sessions", []);

export const forgetCorrection = (session: string) =>
  corrected.update((ids) => ids.filter((each) => each !== session));

export function useWasCorrected(session: string): boolean {
  useStored();
  return corrected.get().includes(session);
}

/** Returns the routes of a finished session. Those that can correct it ask to do so. */
export function withCorrections(api: SessionApi, session: string): SessionApi {
  // `SessionApi` has checked each call, and tsc cannot follow a path that is passed on.
  const send = api.post as (path: string, body?: unknown, params?: object) => Promise<unknown>;
  const post: typeof send = async (path, body, params) => {
    if (!(path in CORRECTING_PATHS)) return send(path, body, params);
    const answer = await send(path, body, { ...params, correct: true });
    corrected.update((ids) => [...new Set([...ids, session])]);
    return answer;
  };
  return { ...api, post } as SessionApi;
}
