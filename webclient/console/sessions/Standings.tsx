/** The rankings under any method, a pair's scorecard, and how a figure was reached. */
import { type Api, withQuery } from "../../shared/api";
import { Rankings } from "../../shared/Ranking";
import { Explanation, Scorecard } from "../../shared/Scorecard";
import { words } from "../../shared/words";
import { CrossTable } from "../contests/Matches";
import { Choice, Heading } from "../core/Controls";
import { Fetch } from "../core/live";
import { METHODS, methodsFor } from "../core/phrases";
import { go, href } from "../core/route";
import { HiddenBoardsNotice } from "../access/PlayingDirector";
import { Published } from "./ImportedStandings";
import { byMatches, nounOf, pairOf, type Props, resultsIn } from "./currentSession";

interface MethodProps extends Props {
  method: Api["Method"];
}

export function Standings({ session, method }: MethodProps) {
  const { link, path, event, closed } = session;
  if (session.as_published) return <AsPublished session={session} />;
  const begun = resultsIn(session).entered > 0;
  const choose = (pair: string) => go(link("ranking", method, pair));
  return (
    <>
      <p class="links">
        <a href={link("fines")}>Fine or adjust a {nounOf(session.rules)}</a>
        <a href={link("scoring")}>Change the scoring</a>
        {event && <a href={href("events", event)}>The event</a>}
      </p>
      {!begun && <p class="card narrow">The ranking will appear when the first results are in.</p>}
      {begun && <HiddenBoardsNotice session={session} />}
      {begun && closed && <Methods session={session} method={method} />}
      {begun && (
        <Fetch<Api["Rankings"]> path={withQuery(`${path}/rankings`, { method })}>
          {({ main, others, no_masterpoints, matches }) => (
            <>
              <AsIf session={session} method={method} />
              <div class="columns even">
                <Rankings rankings={matches ? main : [...main, ...others]} onChoose={choose} />
                {matches && <CrossTable session={session} table={matches} />}
              </div>
              {matches && (
                <div class="medium stack">
                  <Rankings rankings={others} captioned />
                </div>
              )}
              {no_masterpoints.map((why) => (
                <p key={why} class="quiet">
                  No masterpoints: {why}.
                </p>
              ))}
            </>
          )}
        </Fetch>
      )}
      {begun && !closed && <Methods session={session} method={method} />}
    </>
  );
}

function AsPublished({ session }: Props) {
  return (
    <>
      {resultsIn(session).entered > 0 && (
        <p class="links">
          <a href={session.link("fines")}>Fine or adjust a {nounOf(session.rules)}</a>
          <a href={session.link("scoring")}>Change the scoring</a>
        </p>
      )}
      <Published session={session} />
    </>
  );
}

function Methods({ session, method }: MethodProps) {
  if (byMatches(session.rules)) return null;
  return (
    <div class="medium">
      <Choice
        label="View as"
        look="long"
        options={methodsFor(session.rules)}
        value={method}
        onChoose={(chosen) => go(session.link("ranking", chosen))}
        show={(each) => METHODS[each]}
      />
    </div>
  );
}

function AsIf({ session, method }: MethodProps) {
  if (method === session.rules.method) return null;
  return (
    <p class="notice medium">
      {METHODS[method]}, for interest only. The result and the files still use{" "}
      {METHODS[session.rules.method]}.{" "}
      {session.files_refused ? (
        "It can be printed once no board is hidden"
      ) : (
        <a
          href={`/api/v1${session.path}/results.htm?method=${method}`}
          target="_blank"
          rel="noopener"
        >
          Print this view
        </a>
      )}
      .
    </p>
  );
}

export function PairScorecard({ session, method, pair }: MethodProps & { pair: string }) {
  const { link, path } = session;
  return (
    <div class="narrow stack">
      <Heading back={[link("ranking", method), "Ranking"]}>
        {words.scorecard(pairOf(session, pair)?.label ?? "")}
      </Heading>
      <AsIf session={session} method={method} />
      <HiddenBoardsNotice session={session} />
      <Fetch<Api["ScorecardView"]> path={withQuery(`${path}/pairs/${pair}/scorecard`, { method })}>
        {(card) => (
          <Scorecard card={card} explain={(board) => go(link("ranking", method, pair, board))} />
        )}
      </Fetch>
      <div class="buttons">
        <a class="button" href={link("fines", pair)}>
          Fine or adjust
        </a>
        <a class="button" href={link("names", pair)}>
          {byMatches(session.rules) ? "Not competing" : "Handicap, or not competing"}
        </a>
      </div>
    </div>
  );
}

interface WorkingProps extends Props {
  method?: Api["Method"];
  pair: string;
  board: number;
  back: [to: string, label: string];
}

export function Working({ session, method, pair, board, back }: WorkingProps) {
  return (
    <div class="medium stack">
      <Heading back={back}>{words.howScored(board)}</Heading>
      <Fetch<Api["ExplanationView"]>
        path={withQuery(`${session.path}/pairs/${pair}/boards/${board}`, { method })}
      >
        {(working) => <Explanation working={working} />}
      </Fetch>
    </div>
  );
}
