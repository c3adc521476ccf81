/** Shows one board: its hands, what can be made, and every table's result. */
import { Fragment } from "preact";
import type { Api } from "../shared/api";
import { CardMark, OutcomeMark } from "../shared/Contract";
import type { Hands } from "../shared/deals/cards";
import { Diagram, MakeableContracts } from "../shared/deals/Diagram";
import { formatScore } from "../shared/results/scores";
import { words } from "../shared/words";
import { useEvening } from "./host";
import { CardLink, DealerAndVulnerability, Neighbours, ScoreLink, Sharing } from "./parts";
import { explorerWords } from "./words";

type Board = Api["EveningBoard"];

const isFouled = ({ lines }: Board) => lines.some((line) => line.group > 1);

export function BoardPage({ board }: { board: Board }) {
  const { evening, link } = useEvening();
  const { field, deal } = board;
  const numbers = evening.boards.filter((each) => each.field === field).map((each) => each.board);
  return (
    <>
      <Neighbours
        boards={numbers}
        current={board.board}
        placeOf={(to) => ({ page: "board", field, board: to })}
      />
      <DealerAndVulnerability board={board} />
      <div class={deal ? "columns-of-board" : "one-column"}>
        {deal && (
          <div class="stack before">
            <Diagram hands={deal.hands as Hands} />
            {isFouled(board) && <p class="notice">{explorerWords.fouledBoard}</p>}
            <a class="button wide" href={link({ page: "play", field, board: board.board })}>
              {explorerWords.playAgain}
            </a>
          </div>
        )}
        <div class="stack scores">
          <OwnResult board={board} />
          {board.lines.length ? <Traveller board={board} /> : <p>{explorerWords.travellerLater}</p>}
        </div>
        {deal && (
          <div class="stack after">
            <MakeableContracts deal={deal} />
            <Sharing deal={deal} />
          </div>
        )}
      </div>
    </>
  );
}

function OwnResult({ board }: { board: Board }) {
  const { evening, own, link } = useEvening();
  const played = own?.field === board.field && own.boards.find((e) => e.board === board.board);
  if (!played) return null;
  const to = link({ page: "result", pair: own.pair.number, board: board.board });
  return (
    <a class="button own-result" href={to}>
      <span>
        <u>{explorerWords.yours}</u>
        {played.results.map(({ outcome }) => (
          <span class="award">
            <OutcomeMark outcome={outcome} />
          </span>
        ))}
      </span>
      <b>{formatScore(evening.unit, played.figure, played.percent)}</b>
    </a>
  );
}

function Traveller({ board }: { board: Board }) {
  const { evening, cardOf, link } = useEvening();
  const { lines } = board;
  const fouled = isFouled(board);
  // A phone has room for only one side's figures. They are those of the reader's own direction.
  const sat = (side: "ns" | "ew") => lines.some((line) => line[side].includes(evening.own ?? ""));
  const [nsLook, ewLook] = sat("ew") && !sat("ns") ? ["if-wide", ""] : ["", "if-wide"];
  const resultOf = (pairs: string[]) => {
    const pair = pairs.find((each) => cardOf(each)?.boards.some((e) => e.board === board.board));
    return pair ? { page: "result" as const, pair, board: board.board } : undefined;
  };
  const isCompared = evening.whole || lines.length > 1;
  return (
    <table class="linked traveller">
      <caption>{explorerWords.traveller}</caption>
      <thead>
        <tr>
          <th>{words.nsHeading}</th>
          <th>{words.ewHeading}</th>
          <th>{words.contract}</th>
          <th class="if-wide">{explorerWords.lead}</th>
          <th class={`number ${nsLook}`}>{words.sideShort.NS}</th>
          <th class={`number ${ewLook}`}>{words.sideShort.EW}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line, at) => {
          const { ns, ew, outcome, score } = line;
          const result = resultOf(ns) ?? resultOf(ew);
          const isOwn = [...ns, ...ew].includes(evening.own ?? "");
          return (
            <Fragment key={at}>
              {fouled && line.group !== lines[at - 1]?.group && (
                <tr>
                  <th class="outcome" colSpan={6}>
                    {words.group(line.group)}
                  </th>
                </tr>
              )}
              <tr class={isOwn ? "own" : ""} aria-current={isOwn || undefined}>
                {[ns, ew].map((pairs) => (
                  <td>
                    {pairs.map((each) => (
                      <CardLink key={each} pair={each} />
                    ))}
                  </td>
                ))}
                <td class="outcome">
                  <OutcomeMark outcome={outcome} />
                  {line.recorded && result && (
                    <a class="cell replay-link" href={link(result)}>
                      {explorerWords.replay}
                    </a>
                  )}
                </td>
                <td class="if-wide">
                  {outcome.kind === "played" && outcome.lead && <CardMark card={outcome.lead} />}
                </td>
                <td class={nsLook}>
                  <ScoreLink
                    to={result}
                    score={score}
                    figure={isCompared ? line.ns_figure : null}
                    percent={isCompared ? line.ns_percent : null}
                  />
                </td>
                <td class={ewLook}>
                  <ScoreLink
                    to={resultOf(ew) ?? resultOf(ns)}
                    score={score === null ? null : -score}
                    figure={isCompared ? line.ew_figure : null}
                    percent={isCompared ? line.ew_percent : null}
                  />
                </td>
              </tr>
            </Fragment>
          );
        })}
      </tbody>
    </table>
  );
}
