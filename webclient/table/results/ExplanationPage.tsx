/** A pair's scorecard, or the explanation of one of its figures. */
import { useEffect } from "preact/hooks";
import { type Api, withQuery } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { useFetched } from "../../shared/requests";
import { Explanation, Scorecard } from "../../shared/Scorecard";
import { words } from "../../shared/words";
import { Page } from "../Page";
import { link } from "../state/sync";
import type { Asked } from "./Explanations";

export function WorkingPage({ asked, ask }: { asked: Asked; ask: (asked: Asked) => void }) {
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
