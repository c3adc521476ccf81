/** Opens a scorecard or an explanation in place of the current screen. Back closes it. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LazyExplanation } from "../lazyScreens";
import { HOME } from "../state/savedPlace";

/** What to open: a pair's matches so far, or how one board was scored. */
export interface ExplanationRequest {
  pair: string;
  board?: number;
}

type HistoryState = { asked?: ExplanationRequest } | null;

/** Returns the screen to show in place of the caller's, if any, and a function that opens one. */
export function useExplanation(): [ComponentChildren, (asked: ExplanationRequest) => void] {
  const [asked, setAsked] = useState<ExplanationRequest>();
  useEffect(() => {
    const follow = () => setAsked((history.state as HistoryState)?.asked);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  const ask = (next: ExplanationRequest) => {
    history.pushState({ ...((history.state as HistoryState) ?? HOME), asked: next }, "");
    setAsked(next);
  };
  const page = asked && (
    <LazyExplanation>
      {({ ExplanationPage }) => <ExplanationPage key={asked.board} asked={asked} />}
    </LazyExplanation>
  );
  return [page, ask];
}
