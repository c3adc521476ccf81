/** Asks the server what a change would do, while it is still being chosen. */
import { useContext, useEffect, useState } from "preact/hooks";
import { asProblem, type Problem } from "../../../shared/api";
import { LiveContext } from "../live";
import { sessionApi, type SessionPostArguments, type SessionPosts } from "./sessionApi";

const DEBOUNCE_MS = 250;

interface Answer<T> {
  asked: string;
  value?: T;
  problem?: Problem;
}

/**
 * Posts a body to a route of a session once typing pauses. The last answer stays while the next is fetched, and `current`
 * says whether it is for this body.
 */
export function usePreview<Path extends keyof SessionPosts>(
  session: string,
  path: Path,
  ...request: SessionPostArguments<Path>
) {
  const { version } = useContext(LiveContext);
  const asked = JSON.stringify(request);
  const [answer, setAnswer] = useState<Answer<SessionPosts[Path]["answer"]>>();
  useEffect(() => {
    let wanted = true;
    const ask = () =>
      sessionApi(session)
        .post(path, ...(JSON.parse(asked) as SessionPostArguments<Path>))
        .then(
          (value) => wanted && setAnswer({ asked, value }),
          (error) => wanted && setAnswer({ asked, problem: asProblem(error) }),
        );
    const timer = setTimeout(() => void ask(), DEBOUNCE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [session, path, asked, version]);
  return { value: answer?.value, problem: answer?.problem, current: answer?.asked === asked };
}
