/** Knowing when to fetch again. */
import { useEffect } from "preact/hooks";

const SAFETY_POLL = 20000;

/** Call `refresh` whenever something may have changed: for one table's phone, or for anybody. */
export function useChanges(refresh: () => void, table?: number): void {
  useEffect(() => {
    let stream: EventSource | undefined;
    // A locked phone's stream dies without a word, so waking always opens a new one. A hidden
    // tab keeps none: a browser allows only six connections to one host.
    const wake = (cause?: Event) => {
      if (cause instanceof PageTransitionEvent && !cause.persisted) return; // only just opened
      stream?.close();
      if (document.hidden) return;
      stream = new EventSource(`/api/v1/changes${table === undefined ? "" : `?table=${table}`}`);
      stream.onmessage = stream.onerror = refresh;
    };
    const poll = setInterval(() => {
      if (stream?.readyState !== EventSource.OPEN) wake();
      else refresh();
    }, SAFETY_POLL);
    const signals: [EventTarget, string][] = [
      [document, "visibilitychange"],
      [window, "pageshow"],
      [window, "online"],
    ];
    signals.forEach(([target, name]) => target.addEventListener(name, wake));
    wake();
    return () => {
      signals.forEach(([target, name]) => target.removeEventListener(name, wake));
      clearInterval(poll);
      stream?.close();
    };
  }, [refresh, table]);
}

/** Runs `task` one at a time. Any number of calls during a run become one more run after it. */
export function oneAtATime(task: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  let waiting = false;
  const run = () => {
    waiting = false;
    return task();
  };
  return () => {
    if (!waiting) last = last.then(run, run);
    waiting = true;
    return last;
  };
}
