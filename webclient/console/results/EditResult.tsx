/** Lets the director enter, correct or erase one result. */
import { useState } from "preact/hooks";
import { apiUrl, asProblem } from "../../shared/api";
import type { Outcome } from "../../shared/Contract";
import { Form } from "../../shared/Form";
import { useAttempt, useFetched } from "../../shared/requests";
import { nsScore } from "../../shared/scores";
import { Heading } from "../core/Heading";
import { Fetch, useSaved } from "../core/live";
import { navigate } from "../core/route";
import { dealerAndVulnerability, Opponents, type Play, ResultMark } from "./ResultLine";
import { ResultPreview } from "./ResultPreview";
import { PendingRuling } from "./PendingRuling";
import { QueriesOnResult } from "./ScoreQueries";
import { Reopen } from "../sessions/Reopen";
import { draftOf, OutcomeFields, outcomeFrom } from "./OutcomeFields";
import { roundName, type SessionProps } from "../sessions/currentSession";

interface ResultAddress {
  board: number;
  /** The line is named by its North-South pair, or else by where it was played. */
  ns?: string;
  at?: { round: number; table: number };
}

export function EditResult({ session, board, ns, at }: SessionProps & ResultAddress) {
  const back: [string, string] = at
    ? [
        session.link("room", at.round, at.table),
        `Table ${at.table}, round ${roundName(session, at.round, at.table)}`,
      ]
    : [session.link("boards", board), `Board ${board}`];
  return (
    <Fetch url={session.api.url("/plays", { board, ...at })}>
      {(plays) => {
        const play = plays.find((each) => !ns || each.pair === ns);
        if (!play) return <p class="card narrow">The movement has no such result.</p>;
        const query = <PendingRuling key="query" session={session} play={play} />;
        return (
          <div class="medium stack editor" key={`${board}/${play.ns}/${play.ew}`}>
            <Heading back={back}>
              Board {board}
              {play.table &&
                ` at table ${play.table}, round ${roundName(session, play.round, play.table)}`}
            </Heading>
            <p class="quiet">{dealerAndVulnerability(play)}</p>
            <Opponents session={session} play={play} />
            {play.hidden && (
              <p class="notice">
                {session.kind.hiddenResultsNotice}{" "}
                {play.entered && "What you save here replaces the table’s result."}
              </p>
            )}
            {!session.closed && play.round && play.table && (
              <p class="links">
                <a href={session.link("mishap", "any", play.round, play.table, board)}>
                  Wrong board, seats or pairs?
                </a>
              </p>
            )}
            <QueriesOnResult session={session} play={play} />
            {play.query && query}
            {session.closed ? (
              <Reopen session={session} />
            ) : (
              <ResultForm session={session} play={play} back={back[0]} />
            )}
            {!play.query && query}
          </div>
        );
      }}
    </Fetch>
  );
}

function ResultForm({ session, play, back }: SessionProps & { play: Play; back: string }) {
  const saved = useSaved();
  const attempt = useAttempt();
  const scores = useFetched(apiUrl("/scores")).value ?? {};
  const [seen, setSeen] = useState(play);
  const [draft, setDraft] = useState(() => draftOf(play.outcome));
  const { board, ns, ew, table } = play;

  const send = (saw: string | null, outcome: Outcome | null) =>
    session.api.post("/results", { board, ns, ew, saw, outcome });
  const save = async (outcome: Outcome | null) => {
    const { id } = await send(seen.revision, outcome);
    saved({
      text: `Board ${board}${table ? ` at table ${table}` : ""} is ${outcome ? "saved" : "erased"}.`,
      undo: () => session.api.post("/undo", { id }),
    });
    navigate(back);
  };
  let ready: Outcome | undefined, whatIsMissing;
  try {
    ready = outcomeFrom(draft);
  } catch (error) {
    whatIsMissing = asProblem(error).message;
  }
  const buttons = (
    <>
      <button class="primary">Save this result</button>
      {seen.entered && (
        <button type="button" onClick={() => attempt.run(() => save(null))}>
          Erase it
        </button>
      )}
    </>
  );
  return (
    <Form attempt={attempt} submit={async () => save(outcomeFrom(draft))} buttons={buttons}>
      <OutcomeFields draft={draft} set={setDraft} />
      {ready?.kind === "played" && (
        <p class="notice good" role="status">
          <ResultMark outcome={ready} score={nsScore(scores, ready, play.vulnerable)} />
        </p>
      )}
      {ready && <ResultPreview session={session} play={play} outcome={ready} />}
      {draft.kind === "ruling" && whatIsMissing && !attempt.problem && (
        <p class="quiet">{whatIsMissing}</p>
      )}
      {play.revision !== seen.revision && !attempt.busy && (
        <div class="notice stack" role="alert">
          <p>
            While you were here, this result was{" "}
            {play.outcome ? (
              <>
                entered as <ResultMark outcome={play.outcome} score={play.score} />
              </>
            ) : play.entered ? (
              "changed"
            ) : (
              "erased"
            )}
            .
          </p>
          <button type="button" onClick={() => setSeen(play)}>
            Carry on with mine
          </button>
        </div>
      )}
    </Form>
  );
}
