/** Shows a session's results: the list of boards, one board's traveller, or one table's round. */
import { Fragment } from "preact";
import { CardMark, OutcomeMark } from "../../shared/Contract";
import { inUnit, signed } from "../../shared/scores";
import { words } from "../../shared/words";
import { Heading } from "../core/Heading";
import { Fetch } from "../core/live";
import { dealerAndVulnerability, Opponents, type Play } from "./ResultLine";
import { QUERY_LABELS } from "./PendingRuling";
import { roundName, entrantById, type SessionProps } from "../sessions/currentSession";

const DELAYS = { put_off: "Put off", no_time: "No time" };

const progressInWords = (entered: number, due: number) =>
  !due ? "–" : entered === due ? "✓" : `${entered} of ${due}`;

export function Boards({ session }: SessionProps) {
  if (!session.boards.length) {
    return (
      <p class="card narrow">
        The boards will appear once{" "}
        {session.kind.drawsRounds ? "round 1 is drawn" : "a movement is chosen"}.
        {session.kind.scoresFromPaperAlone && (
          <>
            {" "}
            Or <a href={session.link("paper")}>score from travellers alone</a>.
          </>
        )}
      </p>
    );
  }
  return (
    <>
      <Heading>Choose a board to see its traveller</Heading>
      <div class="buttons">
        {!session.closed && (
          <a class="button" href={session.link("paper")}>
            Type from travellers
          </a>
        )}
        <a class="button" href={session.link("hands")}>
          Hand records
        </a>
      </div>
      <div class="tiles">
        {session.boards.map(({ board, entered, due, fouled, hidden }) => (
          <a
            key={board}
            class={`pace ${hidden ? "hidden-board" : entered && entered === due ? "done" : "waiting"}`}
            href={session.link("boards", board)}
            aria-label={`Board ${board}: ${hidden ? "hidden, " : fouled ? "fouled, " : ""}${progressInWords(entered, due)} results`}
          >
            <b>{board}</b> {hidden ? "Hidden" : fouled ? "Fouled" : progressInWords(entered, due)}
          </a>
        ))}
      </div>
    </>
  );
}

export function BoardPage({ session, board }: SessionProps & { board: number }) {
  const numbers = session.boards.map((each) => each.board);
  const [before, after] = [-1, 1].map((step) => numbers[numbers.indexOf(board) + step]);
  return (
    <div class="medium stack">
      <Heading key={board} back={[session.link("boards"), "All boards"]}>
        Board {board}
      </Heading>
      <Fetch url={session.api.url("/plays", { board })}>
        {(plays) => (
          <>
            {plays[0] && <p class="quiet">{dealerAndVulnerability(plays[0])}</p>}
            {plays[0]?.hidden && <p class="notice">{session.kind.hiddenResultsNotice}</p>}
            {[...new Set(plays.map((play) => play.field))].map((field) => (
              <FieldTraveller
                key={field}
                session={session}
                field={field}
                plays={plays.filter((play) => play.field === field)}
              />
            ))}
            {plays[0] && (
              <p class="links">
                {!plays[0].hidden && (
                  <a href={session.link("hands", board)}>
                    {session.hands.boards.includes(board) ? "See the cards" : "Enter the cards"}
                  </a>
                )}
                <a href={session.link("history", board)}>Its history</a>
                <a href={session.link("boards", board, "groups")}>
                  {plays.some(({ group }) => group > 1)
                    ? "Change the groups"
                    : "This board was fouled"}
                </a>
              </p>
            )}
            {!plays.length && <p class="card">This board has no lines.</p>}
          </>
        )}
      </Fetch>
      <div class="spread">
        {[before, after].map((other) =>
          other ? (
            <a key={other} class="button" href={session.link("boards", other)}>
              {other < board ? `‹ Board ${other}` : `Board ${other} ›`}
            </a>
          ) : (
            <span />
          ),
        )}
      </div>
    </div>
  );
}

function FieldTraveller({
  session,
  field,
  plays,
}: SessionProps & { field: string; plays: Play[] }) {
  const top = Math.max(...plays.map((play) => play.top));
  return (
    <ResultsTable
      session={session}
      caption={[field, top && `Top ${top}`].filter(Boolean).join(" · ")}
      headings={["NS", "EW"]}
      plays={[...plays].sort((a, b) => a.group - b.group)}
      grouped={plays.some(({ group }) => group > 1)}
      cells={({ ns, ew, outcome, pair }) =>
        [ns, ew].map((id) =>
          outcome?.kind === "one_sided" && id !== pair ? "–" : entrantById(session, id)?.number,
        )
      }
      link={(play) => session.link("boards", play.board, play.pair)}
    />
  );
}

export function TableRoundPage({
  session,
  round,
  table,
}: SessionProps & { round: number; table: number }) {
  return (
    <div class="medium stack">
      <Heading back={[session.link("room"), "Room"]}>
        Table {table}, round {roundName(session, round, table)}
      </Heading>
      <Fetch url={session.api.url("/plays", { round, table })}>
        {(plays) => (
          <>
            {plays[0] && <Opponents session={session} play={plays[0]} />}
            <ResultsTable
              session={session}
              headings={["Board"]}
              plays={plays}
              cells={(play) => [play.board]}
              link={(play) =>
                plays.filter(({ board }) => board === play.board).length > 1
                  ? session.link("boards", play.board, play.pair)
                  : session.link("room", round, table, play.board)
              }
            />
            {!session.closed && (
              <div class="buttons">
                <a class="button" href={session.link("mishap", "any", round, table)}>
                  Mishap at this table
                </a>
              </div>
            )}
          </>
        )}
      </Fetch>
    </div>
  );
}

interface ResultsTableProps extends SessionProps {
  caption?: string;
  grouped?: boolean;
  headings: string[];
  plays: Play[];
  cells: (play: Play) => (string | number | undefined)[];
  link: (play: Play) => string;
}

const UNITS = {
  matchpoints: "MP",
  imps: "IMPs",
  points: "points",
  vps: "VPs",
  board_points: "points",
};

function ResultsTable({
  session,
  caption,
  grouped,
  headings,
  plays,
  cells,
  link,
}: ResultsTableProps) {
  const { unit } = session;
  const explained = (board: number, pair: string, figure?: number | null) =>
    figure != null && (
      <a href={session.link("boards", board, pair, "why")}>{inUnit(figure, unit)}</a>
    );
  if (!plays.length) return <p class="card">The movement has no such boards.</p>;
  return (
    <table class="lines">
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
          <th>Result</th>
          <th class="roomy">Lead</th>
          <th class="number">NS score</th>
          <th class="number">NS {UNITS[unit]}</th>
          <th class="number roomy">EW {UNITS[unit]}</th>
        </tr>
      </thead>
      <tbody>
        {plays.map((play, at) => {
          const { outcome, score, board, ns, ew, round, group, entered, query, delay } = play;
          const unbalanced =
            outcome?.kind === "average" ||
            (outcome?.kind === "one_sided" && outcome.side === "EW") ||
            (outcome?.kind === "ruling" && outcome.ew);
          const remark = query ? QUERY_LABELS[query] : delay && DELAYS[delay];
          return (
            <Fragment key={`${board}/${ns}/${ew}`}>
              {grouped && group !== plays[at - 1]?.group && (
                <tr>
                  <th colSpan={7}>{words.group(group)}</th>
                </tr>
              )}
              <tr>
                {cells(play).map((cell, index) => (
                  <td key={index}>{cell}</td>
                ))}
                <td>
                  <a href={link(play)}>
                    {outcome ? (
                      <OutcomeMark outcome={outcome} />
                    ) : entered ? (
                      "Hidden"
                    ) : (
                      <>
                        Enter{" "}
                        <span class="whole">(round {roundName(session, round, play.table)})</span>
                      </>
                    )}
                    {remark && <span class="badge warn">{remark}</span>}
                  </a>
                </td>
                <td class="roomy">
                  {outcome?.kind === "played" && outcome.lead && <CardMark card={outcome.lead} />}
                </td>
                <td class="number">{score != null && signed(score)}</td>
                <td class="number">
                  {explained(board, ns, play.ns_figure)}
                  {unbalanced && (
                    <small class="cramped">EW {explained(board, ew, play.ew_figure)}</small>
                  )}
                </td>
                <td class="number roomy">{explained(board, ew, play.ew_figure)}</td>
              </tr>
            </Fragment>
          );
        })}
      </tbody>
    </table>
  );
}
