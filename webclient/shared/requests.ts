/** Provides the hooks with which components read from and write to the server. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { asProblem, get, type Problem } from "./api";
import { oneAtATime } from "./changes";

interface Fetched<T> {
  path?: string;
  value?: T;
  problem?: Problem;
}

/**
 * Fetches `path`, and again whenever `version` changes. The last value stays while the next loads
 * or fails. `current` says whether it is the answer for this path.
 */
export function useFetched<T>(path: string, version = 0) {
  const [fetched, setFetched] = useState<Fetched<T>>({});
  const [wanted] = useState({ path });
  wanted.path = path;
  const reload = useMemo(
    () =>
      oneAtATime(async () => {
        const asked = wanted.path;
        try {
          setFetched({ path: asked, value: await get<T>(asked) });
        } catch (error) {
          setFetched((last) => ({ ...last, problem: asProblem(error) }));
        }
      }),
    [wanted],
  );
  useEffect(() => void reload(), [reload, path, version]);
  return { value: fetched.value, problem: fetched.problem, current: fetched.path === path, reload };
}

export interface Attempt {
  busy: boolean;
  problem?: Problem;
  run: (work: () => Promise<unknown>) => void;
}

/** Runs one write at a time, and keeps the last one's problem, if it had one. */
export function useAttempt(): Attempt {
  const [state, setState] = useState<{ busy: boolean; problem?: Problem }>({ busy: false });
  const run = (work: () => Promise<unknown>) => {
    if (state.busy) return;
    setState({ busy: true });
    work().then(
      () => setState({ busy: false }),
      (error) => setState({ busy: false, problem: asProblem(error) }),
    );
  };
  return { ...state, run };
}
