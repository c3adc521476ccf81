/** Shows the ranking at the end of a session, or the wait for a Swiss draw. */
import type { Api } from "../../shared/api";
import { t } from "../../shared/language/translate";
import { EarlierBoards, FinishedBoards } from "../round/Boards";
import type { TableState } from "../state/tableState";
import { OtherSessions } from "../joining/OtherSessions";
import { LaterScreen } from "../lazyScreens";
import { Page } from "../Page";
import { DirectorNotices } from "../round/DirectorRequests";
import { MY_RESULTS } from "./explorerAddress";
import { useExplanation } from "./useExplanation";
import { words } from "../words";

/** Lists the scorecards that the players at this device may now open. */
export function ScorecardLinks({
  state,
  ask,
}: {
  state: TableState;
  ask: (asked: { pair: string }) => void;
}) {
  const cards =
    !state.isTablet || state.round.round === state.seated.round ? state.seated.cards : [];
  return (
    <>
      {cards.map((each) => (
        <button key={each.id} class="option" onClick={() => ask({ pair: each.id })}>
          <b>{words.scorecard(words.pair(each))}</b>
        </button>
      ))}
    </>
  );
}

/** Returns the rows to mark in a ranking: the owner's, or those of a tablet's last pairs. */
function ownRows({ seated, device }: Api["TableView"]): (string | null)[] | undefined {
  const last = seated?.rounds[seated.rounds.length - 1];
  if (!seated || !last) return undefined;
  if (seated.kind === "table") return [last.ns, last.ew, seated.team];
  const own = Object.values(seated.pairs).filter((e) =>
    e.names.includes(device?.owner?.name ?? ""),
  );
  return [...own.map((each) => each.id), seated.team];
}

interface ResultsProps {
  view: Api["TableView"];
  state?: TableState;
  note?: string;
}

export function Results({ view, state, note }: ResultsProps) {
  const [explanation, ask] = useExplanation();
  if (explanation) return <>{explanation}</>;
  const { ranking, session, complete, released } = view;
  const closed = session?.closed;
  const { provisional, practice } = view.news ?? {};
  const finished = provisional ? words.provisionalRanking : words.finalRanking;
  const awaitsDraw = state && state.seated.rounds.length < state.seated.rounds_in_all;
  const said = state?.seated.knock_out || note;
  const soFar = ranking ? words.rankingSoFar : t("Thank you for playing");
  const title = awaitsDraw ? words.noDraw : ranking && closed ? finished : soFar;
  return (
    <Page state={state} title={title}>
      {said && <p class="notice">{said}</p>}
      {provisional && <p class="notice">{provisional}</p>}
      {practice && <p class="notice">{t("This is a practice session. It counts for nothing.")}</p>}
      {awaitsDraw && <p>{words.willChange}</p>}
      {state && <ScorecardLinks state={state} ask={ask} />}
      {state && <DirectorNotices state={state} />}
      {state && <FinishedBoards state={state} />}
      {state && <EarlierBoards state={state} through={state.round.round} />}
      <p class="quiet">
        {closed ? (
          <LaterScreen part>
            {({ fullDate }) => `${session.title}, ${fullDate(session.date)}`}
          </LaterScreen>
        ) : awaitsDraw ? (
          ""
        ) : !ranking ? (
          t("The ranking will appear here when the director finishes the session.")
        ) : complete ? (
          t("Every result is in. The director has yet to confirm them.")
        ) : (
          t("Some results are still to come.")
        )}
      </p>
      {(released || view.seated?.kind === "player") && (
        <a class="button primary wide" href={MY_RESULTS}>
          {view.device?.owner ? words.myResults : t("Explore the results")}
        </a>
      )}
      {released && <p>{t("Tap any names to see their scorecard.")}</p>}
      {ranking && (
        <LaterScreen part essential>
          {({ Rankings }) => (
            <Rankings
              rankings={[...ranking, ...view.other_rankings]}
              marked={ownRows(view)}
              linkTo={({ number }) => (released && number ? `#pair-${number}` : undefined)}
            />
          )}
        </LaterScreen>
      )}
      {closed && <OtherSessions view={view} />}
    </Page>
  );
}
