/** The end of the evening, and the wait for a Swiss draw. */
import type { Api } from "../../shared/api";
import { longDate, Rankings } from "../../shared/Ranking";
import { words } from "../../shared/words";
import { EarlierBoards, RoundsResults } from "../round/Boards";
import type { Desk } from "../state/tableState";
import { Page } from "../Page";
import { Declined } from "../round/DirectorRequests";
import { useWorking } from "./Explanations";

/** The matches that those here may now look at. */
export function Scorecards({ desk, ask }: { desk: Desk; ask: (asked: { pair: string }) => void }) {
  const cards = !desk.isTablet || desk.round.round === desk.seated.round ? desk.seated.cards : [];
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

/** The rows to mark in a ranking: the owner's, or those of a tablet's last pairs. */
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
  desk?: Desk;
  note?: string;
}

export function Results({ view, desk, note }: ResultsProps) {
  const [working, ask] = useWorking();
  if (working) return <>{working}</>;
  const { ranking, session, complete, scorecards } = view;
  const closed = session?.closed;
  const { provisional, practice } = view.news ?? {};
  const finished = provisional ? words.provisionalRanking : words.finalRanking;
  const drawing = desk && desk.seated.rounds.length < desk.seated.rounds_in_all;
  const soFar = ranking ? words.rankingSoFar : words.thanks;
  const title = drawing ? words.noDraw : ranking && closed ? finished : soFar;
  return (
    <Page desk={desk} title={title}>
      {note && <p class="notice">{note}</p>}
      {provisional && <p class="notice">{provisional}</p>}
      {practice && <p class="notice">{words.practice}</p>}
      {drawing && <p>{words.willChange}</p>}
      {desk && !scorecards && <Scorecards desk={desk} ask={ask} />}
      {desk && <Declined desk={desk} />}
      {desk && <RoundsResults desk={desk} />}
      {desk && <EarlierBoards desk={desk} through={desk.round.round} />}
      <p class="quiet">
        {closed
          ? `${session.title}, ${longDate(session.date)}`
          : drawing
            ? ""
            : !ranking
              ? words.rankingLater
              : complete
                ? words.directorToFinish
                : words.othersPlaying}
      </p>
      {scorecards && <p>{words.tapForScorecard}</p>}
      {ranking && (
        <Rankings
          rankings={[...ranking, ...view.other_rankings]}
          marked={ownRows(view)}
          onChoose={scorecards ? (pair) => ask({ pair }) : undefined}
        />
      )}
    </Page>
  );
}
