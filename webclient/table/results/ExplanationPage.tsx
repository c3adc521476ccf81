/** Shows a team's or a Swiss pair's matches so far, or explains how a board was scored. */
import { useEffect } from "preact/hooks";
import { type Api, apiUrl } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { useFetched } from "../../shared/requests";
import type { ApiUrl } from "../../shared/routes";
import { Explanation, Scorecard } from "../../shared/results/Scorecard";
import { Page } from "../Page";
import { connection } from "../state/sync";
import type { ExplanationRequest } from "./useExplanation";
import { words } from "../words";

export function ExplanationPage({ asked: { pair, board } }: { asked: ExplanationRequest }) {
  const query = { session: connection.view?.session?.id ?? "", pair };
  const url: ApiUrl<Api["ExplanationView"] | Api["ScorecardView"]> = board
    ? apiUrl("/table/explanation", { ...query, board })
    : apiUrl("/table/scorecard", query);
  const { value: fetched, problem, current, reload } = useFetched(url);
  const value = current ? fetched : undefined;
  const { view } = connection;
  useEffect(() => void reload(), [reload, view]);
  const card = value && "lines" in value ? value : undefined;
  const ofCard = card ? words.scorecard(words.pair(card.pair)) : words.loading;
  return (
    <Page
      title={board ? words.howScored(board) : ofCard}
      foot={<button onClick={() => history.back()}>{words.back}</button>}
    >
      <ProblemNotice problem={problem} />
      {!problem?.final && card && <Scorecard card={card} />}
      {!problem?.final && value && "sides" in value && <Explanation working={value} />}
    </Page>
  );
}
