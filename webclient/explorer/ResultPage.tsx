/** Goes over one board of a card: what happened, how it compares, and how it was scored. */
import type { ComponentChildren } from "preact";
import type { Api } from "../shared/api";
import { CardMark, OutcomeMark } from "../shared/Contract";
import type { Hands } from "../shared/deals/cards";
import { Diagram } from "../shared/deals/Diagram";
import { Replay } from "../shared/deals/Replay";
import { labelled } from "../shared/language/labels";
import { tRich } from "../shared/language/rich";
import { formatScore, signed } from "../shared/results/scores";
import { words } from "../shared/words";
import { type Card, useEvening, useLoaded } from "./host";
import { Insights } from "./Insights";
import { CardLink, DealerAndVulnerability, namesOf, Neighbours, Sharing, Waiting } from "./parts";
import { explorerWords } from "./words";

export function ResultPage({ card, played }: { card: Card; played: Api["CardBoard"] }) {
  const { evening, host, boardOf, link } = useEvening();
  const { field } = card;
  const pair = card.pair.number;
  const board = boardOf(field, played.board);
  const detail = useLoaded(`${pair}/${played.board}`, () => host.detail(card, played.board));
  const worth = formatScore(evening.unit, played.figure, played.percent);
  return (
    <>
      <Neighbours
        boards={card.boards.map((each) => each.board)}
        current={played.board}
        placeOf={(to) => ({ page: "result", pair, board: to })}
      />
      <div class="card-heading">
        <div>
          <CardLink pair={pair}>{namesOf(card)}</CardLink>
          {board && <DealerAndVulnerability board={board} />}
        </div>
        {worth && (
          <p class="standing-now">
            <b>{worth}</b> {evening.unit !== "matchpoints" && words.unit[evening.unit]}
          </p>
        )}
      </div>
      {played.results.map((result, at) => (
        <AtOneTable key={at} board={board} result={result} detail={detail.value?.results[at]}>
          {at === 0 && host.resultActions?.(card, played.board)}
        </AtOneTable>
      ))}
      {!detail.value && <Waiting {...detail} />}
      {detail.value && detail.value.working.length > 0 && (
        <section class="card">
          <h2>{explorerWords.howFigure}</h2>
          {detail.value.working.map((step) => (
            <p class="step">{step}</p>
          ))}
        </section>
      )}
      {board && board.lines.length > 0 && (
        <p class="buttons">
          <a class="button" href={link({ page: "board", field, board: played.board })}>
            {explorerWords.traveller}
          </a>
        </p>
      )}
    </>
  );
}

interface TableProps {
  board?: Api["EveningBoard"];
  result: Api["CardResult"];
  detail?: Api["ResultDetail"];
  children: ComponentChildren;
}

function AtOneTable({ board, result, detail, children }: TableProps) {
  const { link } = useEvening();
  const { outcome } = result;
  const deal = (result.as_dealt && board?.deal) || undefined;
  const hands = deal?.hands as Hands | undefined;
  const story = detail?.record ?? undefined;
  // With no deal loaded, a play that shows every card has a link of its own.
  const shared = story?.link ? story : deal;
  const chosen = outcome.kind === "played" ? outcome : undefined;
  return (
    <div class={hands || story ? "columns-of-result" : "one-column"}>
      <div class="stack before">
        <WhatHappened result={result} />
        {!result.as_dealt && <p class="notice">{explorerWords.fouled}</p>}
        {children}
      </div>
      <div class="stack scores">
        {story ? <Replay hands={hands} story={story} /> : hands && <Diagram hands={hands} />}
        {board && deal && (
          <a
            class="button wide"
            href={link({ page: "play", field: board.field, board: board.board, chosen })}
          >
            {explorerWords.playAgain}
          </a>
        )}
        {shared && <Sharing deal={shared} story={story} played={chosen} />}
      </div>
      <div class="stack after">{detail && <Insights insights={detail.insights} />}</div>
    </div>
  );
}

function WhatHappened({ result }: { result: Api["CardResult"] }) {
  const { evening, cardOf } = useEvening();
  const { side, opponents, outcome, score } = result;
  const noun = evening.cards[0]?.pair.noun ?? "";
  return (
    <div class="card">
      <p class="what-happened">
        <b>
          <OutcomeMark outcome={outcome} />
        </b>
        {outcome.kind === "played" && outcome.lead && (
          <span>
            {
              // Translators: The opening lead. {card} is a playing card.
              tRich("Lead {card}", { card: <CardMark card={outcome.lead} /> })
            }
          </span>
        )}
        {score !== null && <b>{signed(score)}</b>}
      </p>
      <p class="quiet">
        {result.players && `${result.players}, `}
        {opponents.length > 0 ? explorerWords.sideAgainst(words.side[side]) : words.side[side]}
      </p>
      {opponents.map((number) => {
        const other = cardOf(number);
        const names = result.opposing_players || (other && namesOf(other));
        return (
          <CardLink key={number} pair={number}>
            {names ? labelled(words.pair({ noun, number }), names) : words.pair({ noun, number })}
          </CardLink>
        );
      })}
    </div>
  );
}
