/** Listens to the server's stream of changes, so that a screen knows when to fetch again. */
import { useEffect } from "preact/hooks";
import { apiUrl } from "./api";

const POLL_INTERVAL = 20000;

/**
 * Calls `refresh` whenever something may have changed at `table`, or anywhere if no table is given.
 */
export function useChanges(refresh: () => void, table?: number): void {
  useEffect(() => {
    let stream: EventSource | undefined;
    // A locked phone's stream closes with no event, so waking always opens a new one. A hidden tab
    // keeps none, because a browser allows only six connections to one host.
    const reconnect = (cause?: Event) => {
      // The first pageshow needs no new stream, since the page has only just opened one.
      if (cause instanceof PageTransitionEvent && !cause.persisted) return;
      stream?.close();
      if (document.hidden) return;
      stream = new EventSource(apiUrl("/changes", { table }));
      stream.onmessage = stream.onerror = refresh;
    };
    const poll = setInterval(() => {
      if (stream?.readyState !== EventSource.OPEN) reconnect();
      else refresh();
    }, POLL_INTERVAL);
    const signals: [EventTarget, string][] = [
      [document, "visibilitychange"],
      [window, "pageshow"],
      [window, "online"],
    ];
    signals.forEach(([target, name]) => target.addEventListener(name, reconnect));
    reconnect();
    return () => {
      signals.forEach(([target, name]) => target.removeEventListener(name, reconnect));
      clearInterval(poll);
      stream?.close();
    };
  }, [refresh, table]);
}

/**
 * Wraps `task` so that its runs never overlap. Any number of calls during a run become one more run
 * after it.
 */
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
