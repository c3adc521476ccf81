/** Asks the server what a change would do, while it is still being chosen. */
import { useContext, useEffect, useState } from "preact/hooks";
import { asProblem, post, type Problem } from "../../shared/api";
import { LiveContext } from "./live";

const DEBOUNCE_MS = 250;

interface Answer<T> {
  asked: string;
  value?: T;
  problem?: Problem;
}

/**
 * Posts `body` once typing pauses. The last answer stays while the next is fetched, and `current`
 * says whether it is for this body.
 */
export function usePreview<T>(path: string, body: unknown) {
  const { version } = useContext(LiveContext);
  const asked = JSON.stringify(body);
  const [answer, setAnswer] = useState<Answer<T>>();
  useEffect(() => {
    let wanted = true;
    const ask = () =>
      post<T>(path, JSON.parse(asked)).then(
        (value) => wanted && setAnswer({ asked, value }),
        (error) => wanted && setAnswer({ asked, problem: asProblem(error) }),
      );
    const timer = setTimeout(() => void ask(), DEBOUNCE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, asked, version]);
  return { value: answer?.value, problem: answer?.problem, current: answer?.asked === asked };
}
