/** Lets the director enter, correct or erase one result. On a laptop it is beside its traveller. */
import { Spade } from "lucide-preact";
import { apiUrl, asProblem } from "../../shared/api";
import type { Outcome } from "../../shared/Contract";
import { Form } from "../../shared/Form";
import { tRich } from "../../shared/language/rich";
import { t } from "../../shared/language/translate";
import { useAttempt, useFetched } from "../../shared/requests";
import { nsScore } from "../../shared/results/scores";
import { useDraft } from "../core/drafts";
import { Heading } from "../core/Heading";
import { Fetch, useSaved } from "../core/live";
import { useRoomForPanes } from "../core/Panes";
import { navigate } from "../core/route";
import { Empty } from "../core/States";
import { roundName, type SessionProps } from "../sessions/currentSession";
import { CorrectionNote } from "./CorrectionNote";
import { draftOf, OutcomeFields, outcomeFrom } from "./OutcomeFields";
import { PendingRuling } from "./PendingRuling";
import { dealerAndVulnerability, Opponents, type Play, ResultMark } from "./ResultLine";
import { ResultPreview } from "./ResultPreview";
import { BoardTraveller } from "./ResultsTable";
import { QueriesOnResult } from "./ScoreQueries";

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
        t("Table {table}, round {round}", {
          table: at.table,
          round: roundName(session, at.round, at.table),
        }),
      ]
    : [session.link("boards", board), t("Board {board}", { board })];
  return (
    <Fetch url={session.api.url("/plays", { board, ...at })}>
      {(plays) => {
        const play = plays.find((each) => !ns || each.pair === ns);
        if (!play) return <Empty icon={Spade} title={t("The movement has no such result")} />;
        return (
          <div class="stack" key={`${board}/${play.ns}/${play.ew}`}>
            <Heading back={back} about={dealerAndVulnerability(play)}>
              {play.table
                ? t("Board {board} at table {table}, round {round}", {
                    board,
                    table: play.table,
                    round: roundName(session, play.round, play.table),
                  })
                : t("Board {board}", { board })}
            </Heading>
            <ResultEditor session={session} play={play} back={back[0]} />
          </div>
        );
      }}
    </Fetch>
  );
}

const savedInWords = ({ board, table }: Play) =>
  table
    ? t("Board {board} at table {table} is saved.", { board, table })
    : t("Board {board} is saved.", { board });

const erasedInWords = ({ board, table }: Play) =>
  table
    ? t("Board {board} at table {table} is erased.", { board, table })
    : t("Board {board} is erased.", { board });

function ResultEditor({ session, play, back }: SessionProps & { play: Play; back: string }) {
  const saved = useSaved();
  const attempt = useAttempt();
  const isWide = useRoomForPanes();
  const scores = useFetched(apiUrl("/scores")).value ?? {};
  const { board, ns, ew, table, revision, entered } = play;
  const [seen, setSeen] = useDraft("seen", { revision, entered });
  const [draft, setDraft] = useDraft("result", () => draftOf(play.outcome));

  const save = async (outcome: Outcome | null) => {
    const { id } = await session.api.post("/results", {
      ...{ board, ns, ew, outcome },
      saw: seen.revision,
    });
    saved({
      text: outcome ? savedInWords(play) : erasedInWords(play),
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
      {(ready?.kind === "played" || ready?.kind === "average") && (
        <p class="to-be-saved" role="status">
          <ResultMark
            outcome={ready}
            score={ready.kind === "played" ? nsScore(scores, ready, play.vulnerable) : null}
          />
        </p>
      )}
      <button class="primary">{t("Save this result")}</button>
      {seen.entered && (
        <button type="button" class="danger" onClick={() => attempt.run(() => save(null))}>
          {t("Erase it")}
        </button>
      )}
    </>
  );
  const preview = ready && <ResultPreview session={session} play={play} outcome={ready} />;
  const query = <PendingRuling key="query" session={session} play={play} />;
  return (
    <div class="columns editor">
      <div class="stack">
        <Opponents session={session} play={play} />
        <CorrectionNote session={session} />
        {play.hidden && (
          <p class="notice">
            {session.kind.hiddenResultsNotice}{" "}
            {entered && t("What you save here replaces the table’s result.")}
          </p>
        )}
        <QueriesOnResult session={session} play={play} />
        {play.query && query}
        <Form attempt={attempt} submit={async () => save(outcomeFrom(draft))} buttons={buttons}>
          <OutcomeFields draft={draft} set={setDraft} />
          {!isWide && preview}
          {draft.kind === "ruling" && whatIsMissing && !attempt.problem && (
            <p class="quiet">{whatIsMissing}</p>
          )}
          {revision !== seen.revision && !attempt.busy && (
            <ChangedMeanwhile play={play} carryOn={() => setSeen({ revision, entered })} />
          )}
        </Form>
        {!play.query && query}
      </div>
      <div class="stack">
        {isWide && (
          <Fetch url={session.api.url("/plays", { board })}>
            {(plays) => <BoardTraveller session={session} plays={plays} current={play.pair} />}
          </Fetch>
        )}
        {isWide && preview}
        {play.round && table && (
          <p class="links">
            <a href={session.link("mishap", "any", play.round, table, board)}>
              {t("Wrong board, seats or pairs?")}
            </a>
          </p>
        )}
      </div>
    </div>
  );
}

function ChangedMeanwhile({ play, carryOn }: { play: Play; carryOn: () => void }) {
  return (
    <div class="notice stack" role="alert">
      <p>
        {play.outcome
          ? tRich("While you were here, this result was entered as {result}.", {
              result: <ResultMark outcome={play.outcome} score={play.score} />,
            })
          : play.entered
            ? t("While you were here, this result was changed.")
            : t("While you were here, this result was erased.")}
      </p>
      <button type="button" onClick={carryOn}>
        {t("Carry on with mine")}
      </button>
    </div>
  );
}
