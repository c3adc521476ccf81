/** Draws results as the lines of a table: a board's traveller, or one table's round. */
import { Fragment } from "preact";
import { CardMark, OutcomeMark } from "../../shared/Contract";
import { tRich } from "../../shared/language/rich";
import { t, tContext } from "../../shared/language/translate";
import { inUnit, signed } from "../../shared/results/scores";
import { words } from "../../shared/words";
import { UNITS_IN_SENTENCE } from "../core/wording/phrases";
import { entrantById, roundName, type SessionProps } from "../sessions/currentSession";
import { QUERY_LABELS } from "./PendingRuling";
import type { Play } from "./ResultLine";

const DELAYS = { put_off: tContext("postponed", "Put off"), no_time: t("No time") };
const UNITS = {
  // Translators: Matchpoints, in a narrow column's heading.
  matchpoints: t("MP"),
  imps: t("IMPs"),
  points: UNITS_IN_SENTENCE.points,
  vps: t("VPs"),
  board_points: UNITS_IN_SENTENCE.board_points,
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
        caption={[field, top && tContext("most matchpoints on a board", "Top {top}", { top })]
          .filter(Boolean)
          .join(" · ")}
        headings={[words.nsHeading, words.ewHeading]}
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
              <th key={heading}>
                <span class="whole">{heading}</span>
              </th>
            ))}
            <th>{t("Result")}</th>
            <th class="roomy">{tContext("opening lead", "Lead")}</th>
            <th class="number">
              {tRich("{side} score", { side: <span class="whole">{words.nsHeading}</span> })}
            </th>
            <th class="number">
              <span class="whole">{words.nsHeading}</span> {unit}
            </th>
            <th class="number roomy">
              <span class="whole">{words.ewHeading}</span> {unit}
            </th>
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
            t("Hidden")
          ) : (
            // Translators: A link to enter a missing result. The tagged words stay on one line.
            tRich("Enter <whole>(round {round})</whole>", {
              round: roundName(session, round, play.table),
              whole: (text) => <span class="whole">{text}</span>,
            })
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
        {unbalanced && (
          <small class="cramped">
            <span class="whole">{words.ewHeading}</span> {explained(ew, play.ew_figure)}
          </small>
        )}
      </td>
      <td class="number roomy">{explained(ew, play.ew_figure)}</td>
    </tr>
  );
}
