/** Shows a pair's scorecard, or explains how one of its boards was scored. */
import { useEffect } from "preact/hooks";
import { type Api, apiUrl } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { useFetched } from "../../shared/requests";
import type { ApiUrl } from "../../shared/routes";
import { Explanation, Scorecard } from "../../shared/Scorecard";
import { words } from "../../shared/words";
import { Page } from "../Page";
import { connection } from "../state/sync";
import type { ExplanationRequest } from "./useExplanation";

export function ExplanationPage({
  asked,
  ask,
}: {
  asked: ExplanationRequest;
  ask: (asked: ExplanationRequest) => void;
}) {
  const { pair, board } = asked;
  const query = { session: connection.view?.session?.id ?? "", pair };
  const url: ApiUrl<Api["ExplanationView"] | Api["ScorecardView"]> = board
    ? apiUrl("/table/explanation", { ...query, board })
    : apiUrl("/table/scorecard", query);
  const { value, problem, reload } = useFetched(url);
  const { view } = connection;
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
