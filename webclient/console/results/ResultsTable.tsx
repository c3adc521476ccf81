/** Draws results as the lines of a table: a board's traveller, or one table's round. */
import { Fragment } from "preact";
import { CardMark, OutcomeMark } from "../../shared/Contract";
import { inUnit, signed } from "../../shared/scores";
import { words } from "../../shared/words";
import { entrantById, roundName, type SessionProps } from "../sessions/currentSession";
import { QUERY_LABELS } from "./PendingRuling";
import type { Play } from "./ResultLine";

const DELAYS = { put_off: "Put off", no_time: "No time" };
const UNITS = {
  matchpoints: "MP",
  imps: "IMPs",
  points: "points",
  vps: "VPs",
  board_points: "points",
};

interface TravellerProps extends SessionProps {
  plays: Play[];
  /** The pair whose line is open beside the traveller. */
  current?: string;
}

/** Draws a board's traveller, or one for each field if its sections are scored apart. */
export function BoardTraveller({ session, plays, current }: TravellerProps) {
  const traveller = (field: string) => {
    const lines = plays.filter((play) => play.field === field);
    const top = Math.max(...lines.map((play) => play.top));
    return (
      <ResultsTable
        key={field}
        session={session}
        caption={[field, top && `Top ${top}`].filter(Boolean).join(" · ")}
        headings={["NS", "EW"]}
        plays={lines.sort((a, b) => a.group - b.group)}
        grouped={lines.some(({ group }) => group > 1)}
        current={current}
        cells={({ ns, ew, outcome, pair }) =>
          [ns, ew].map((id) =>
            outcome?.kind === "one_sided" && id !== pair ? "–" : entrantById(session, id)?.number,
          )
        }
        link={(play) => session.link("boards", play.board, play.pair)}
      />
    );
  };
  return <>{[...new Set(plays.map((play) => play.field))].map(traveller)}</>;
}

interface ResultsTableProps extends TravellerProps {
  caption?: string;
  grouped?: boolean;
  headings: string[];
  cells: (play: Play) => (string | number | undefined)[];
  link: (play: Play) => string;
}

export function ResultsTable(props: ResultsTableProps) {
  const { session, caption, grouped, headings, plays } = props;
  const unit = UNITS[session.unit];
  return (
    <div class="traveller">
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
            <th class="number">NS {unit}</th>
            <th class="number roomy">EW {unit}</th>
          </tr>
        </thead>
        <tbody>
          {plays.map((play, at) => (
            <Fragment key={`${play.board}/${play.ns}/${play.ew}`}>
              {grouped && play.group !== plays[at - 1]?.group && (
                <tr>
                  <th colSpan={7}>{words.group(play.group)}</th>
                </tr>
              )}
              <ResultRow {...props} play={play} />
            </Fragment>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function ResultRow({ session, play, current, cells, link }: ResultsTableProps & { play: Play }) {
  const { outcome, score, board, ns, ew, round, entered, query, delay } = play;
  const explained = (pair: string, figure?: number | null) =>
    figure != null && (
      <a href={session.link("boards", board, pair, "why")}>{inUnit(figure, session.unit)}</a>
    );
  const unbalanced =
    outcome?.kind === "average" ||
    (outcome?.kind === "one_sided" && outcome.side === "EW") ||
    (outcome?.kind === "ruling" && outcome.ew);
  const remark = query ? QUERY_LABELS[query] : delay && DELAYS[delay];
  const isCurrent = play.pair === current;
  return (
    <tr class={isCurrent ? "current" : undefined}>
      {cells(play).map((cell, index) => (
        <td key={index}>{cell}</td>
      ))}
      <td class="result">
        <a href={link(play)} aria-current={isCurrent ? "true" : undefined}>
          {outcome ? (
            <OutcomeMark outcome={outcome} />
          ) : entered ? (
            "Hidden"
          ) : (
            <>
              Enter <span class="whole">(round {roundName(session, round, play.table)})</span>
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
        {explained(ns, play.ns_figure)}
        {unbalanced && <small class="cramped">EW {explained(ew, play.ew_figure)}</small>}
      </td>
      <td class="number roomy">{explained(ew, play.ew_figure)}</td>
    </tr>
  );
}
