/** Shows one contestant's evening: its place, its boards, and what they add up to. */
import type { Api } from "../shared/api";
import { CardMark, OutcomeMark } from "../shared/Contract";
import { Match } from "../shared/results/Match";
import { formatScore } from "../shared/results/scores";
import { richLabelled } from "../shared/language/labels";
import { words } from "../shared/words";
import { EveningChart } from "./EveningChart";
import { type Card, useEvening } from "./host";
import { Insights } from "./Insights";
import { CardLink, namesOf, Notices, ScoreLink } from "./parts";
import { explorerWords } from "./words";

export function CardPage({ card }: { card: Card }) {
  const { evening, host, link } = useEvening();
  const pair = card.pair.number;
  const inMatches = (board: number) =>
    card.matches.some((match) => match.boards.some((each) => each.board === board));
  const others = card.boards.filter((each) => !inMatches(each.board));
  const resultLink = (board: number) =>
    card.boards.some((each) => each.board === board)
      ? link({ page: "result", pair, board })
      : undefined;
  return (
    <>
      <Summary card={card} />
      <Notices />
      <div class="columns-of-card">
        <div class="stack">
          {card.boards.length > 0 && <p class="quiet">{explorerWords.chooseScore}</p>}
          {!card.boards.length && !evening.whole && <p>{explorerWords.nothingYet}</p>}
          {card.matches.map((match) => {
            const against = evening.cards.find((each) => each.pair.id === match.against);
            return (
              <Match
                key={match.key}
                match={match}
                unit={evening.unit}
                boardLink={resultLink}
                opponentsLink={against && link({ page: "pair", pair: against.pair.number })}
              />
            );
          })}
          {others.length > 0 && <CardTable card={card} boards={others} />}
          {card.total.length > 0 && (
            <section class="card">
              <h2>{explorerWords.howTotal}</h2>
              {card.total.map((step) => (
                <p class="step">{step}</p>
              ))}
            </section>
          )}
        </div>
        <div class="stack">
          <EveningChart card={card} />
          <Insights
            insights={card.insights}
            showBoard={(board) => <BoardTile key={board} card={card} board={board} />}
          />
        </div>
      </div>
      {host.cardActions?.(card)}
    </>
  );
}

function Summary({ card }: { card: Card }) {
  const { evening, host, own, link } = useEvening();
  const pair = card.pair.number;
  const names = <b>{namesOf(card)}</b>;
  const canSave = evening.files.length > 0;
  const hasForm = evening.whole && host.form(card);
  return (
    <div class="card-heading">
      <div>
        <p>{card === own ? richLabelled(words.pair(card.pair), names) : names}</p>
        {card.standing && <Standing standing={card.standing} />}
      </div>
      {(canSave || hasForm) && (
        <p class="buttons">
          {canSave && (
            <a class="button primary" href={link({ page: "save", pair })}>
              {explorerWords.save(card === own)}
            </a>
          )}
          {hasForm && (
            <a class="button" href={link({ page: "form", pair })}>
              {explorerWords.season}
            </a>
          )}
        </p>
      )}
    </div>
  );
}

function Standing({ standing: { score, place } }: { standing: Api["CardStanding"] }) {
  const { whole } = useEvening().evening;
  return (
    <p class="standing-now">
      <b>{score}</b> <span>{place}</span> {!whole && explorerWords.soFar}
    </p>
  );
}

function CardTable({ card, boards }: { card: Card; boards: Api["CardBoard"][] }) {
  const { evening, link } = useEvening();
  return (
    <table class="linked scorecard">
      <thead>
        <tr>
          <th>
            <abbr title={words.boardHeading}>{explorerWords.boardShort}</abbr>
          </th>
          <th>
            <abbr title={explorerWords.against}>{explorerWords.againstShort}</abbr>
          </th>
          <th>{words.contract}</th>
          <th class="if-wide">{explorerWords.lead}</th>
          <th class="number">
            {evening.unit === "imps" ? explorerWords.scoreAndImps : explorerWords.scoreHeading}
          </th>
        </tr>
      </thead>
      <tbody>
        {boards.map(({ board, results, figure, percent }) =>
          results.map(({ side, opponents, outcome, score }) => (
            <tr key={board + side}>
              <th>
                <a class="cell" href={link({ page: "board", field: card.field, board })}>
                  {board}
                </a>
              </th>
              <td>
                {opponents.map((each) => (
                  <CardLink key={each} pair={each} />
                ))}
              </td>
              <td class="outcome">
                <OutcomeMark outcome={outcome} />{" "}
                <span class="quiet whole">{explorerWords.sat(words.sideShort[side])}</span>
              </td>
              <td class="if-wide">
                {outcome.kind === "played" && outcome.lead && <CardMark card={outcome.lead} />}
              </td>
              <td>
                <ScoreLink
                  to={{ page: "result", pair: card.pair.number, board }}
                  {...{ score, figure, percent }}
                />
              </td>
            </tr>
          )),
        )}
      </tbody>
    </table>
  );
}

function BoardTile({ card, board }: { card: Card; board: number }) {
  const { evening, link } = useEvening();
  const { figure, percent } = card.boards.find((each) => each.board === board) ?? {};
  return (
    <a class="button" href={link({ page: "result", pair: card.pair.number, board })}>
      {words.board(board)} <span>{formatScore(evening.unit, figure, percent)}</span>
    </a>
  );
}
