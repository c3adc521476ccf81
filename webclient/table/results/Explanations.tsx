/** Scorecards and explanations: fetched when asked for, and left by going back. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { WithHands, WithWorking } from "../lazyScreens";
import { HOME } from "../state/savedPlace";

/** A pair's scorecard, or one board of it. */
export interface Asked {
  pair: string;
  board?: number;
  hands?: boolean;
}

type State = { asked?: Asked } | null;

/** The screen to show in place of the caller's, if any, and the way to ask for one. */
export function useWorking(): [ComponentChildren, (asked: Asked) => void] {
  const [asked, setAsked] = useState<Asked>();
  useEffect(() => {
    const follow = () => setAsked((history.state as State)?.asked);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  const ask = (next: Asked) => {
    history.pushState({ ...((history.state as State) ?? HOME), asked: next }, "");
    setAsked(next);
  };
  const board = asked?.hands && asked.board;
  if (board) return [<WithHands>{({ TheHands }) => <TheHands board={board} />}</WithHands>, ask];
  const page = asked && (
    <WithWorking>
      {({ WorkingPage }) => <WorkingPage key={asked.board} asked={asked} ask={ask} />}
    </WithWorking>
  );
  return [page, ask];
}
