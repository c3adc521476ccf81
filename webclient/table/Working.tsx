/** Scorecards and explanations: fetched when asked for, and left by going back. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Api, withQuery } from "../shared/api";
import { ProblemNotice } from "../shared/Form";
import { useFetched } from "../shared/requests";
import { Explanation, Scorecard } from "../shared/Scorecard";
import { words } from "../shared/words";
import { Page } from "./Page";
import { HOME } from "./savedPlace";
import { link } from "./sync";
import { WithHands } from "./WithHands";

/** A pair's scorecard, or one board of it. */
interface Asked {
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
  return [asked && <Working key={asked.board} asked={asked} ask={ask} />, ask];
}

function Working({ asked, ask }: { asked: Asked; ask: (asked: Asked) => void }) {
  const { pair, board } = asked;
  const query = { session: link.view?.session?.id, pair, board };
  const { value, problem, reload } = useFetched<Api["ScorecardView"] | Api["ExplanationView"]>(
    withQuery(board ? "/table/explanation" : "/table/scorecard", query),
  );
  const { view } = link;
  useEffect(() => void reload(), [reload, view]);
  const card = value && "lines" in value ? value : undefined;
  return (
    <Page
      title={
        board
          ? words.howScored(board)
          : card
            ? words.scorecard(words.pair(card.pair))
            : words.loading
      }
      foot={[
        <button onClick={() => history.back()}>{words.back}</button>,
        view?.deals.includes(board ?? 0) && (
          <button onClick={() => ask({ ...asked, hands: true })}>{words.seeHands}</button>
        ),
      ]}
    >
      <ProblemNotice problem={problem} />
      {!problem?.final && card && (
        <Scorecard
          card={card}
          explain={view?.scorecards ? (chosen) => ask({ pair, board: chosen }) : undefined}
        />
      )}
      {!problem?.final && value && "sides" in value && <Explanation working={value} />}
    </Page>
  );
}
