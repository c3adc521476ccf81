/** Draws the small parts that several of the explorer's pages share. */
import type { ComponentChildren } from "preact";
import type { Api } from "../shared/api";
import { VulnerabilityMark } from "../shared/Contract";
import { ShareDeal } from "../shared/deals/ShareDeal";
import { pairNames } from "../shared/results/pairNames";
import { formatScore, signed } from "../shared/results/scores";
import { words } from "../shared/words";
import type { Place } from "./address";
import { type Card, useEvening } from "./host";
import { explorerWords } from "./words";

/** Returns a contestant's team name, if it has one, and its players' names. */
export const namesOf = ({ pair }: Card) => (pair.name ? `${pair.name}: ` : "") + pairNames(pair);

/** Links a contestant to its card. During play the other contestants have none. */
export function CardLink({ pair, children }: { pair: string; children?: ComponentChildren }) {
  const { cardOf, link } = useEvening();
  const card = cardOf(pair);
  if (!card) return <span class="cell">{children ?? pair}</span>;
  return (
    <a class="cell" href={link({ page: "pair", pair })} title={namesOf(card)}>
      {children ?? pair}
    </a>
  );
}

interface ScoreProps {
  to?: Place;
  score: number | null;
  figure: number | null;
  percent: number | null;
}

/** Draws a score in a table's cell, with its percentage or IMPs, as a link to that result. */
export function ScoreLink({ to, score, figure, percent }: ScoreProps) {
  const { evening, link } = useEvening();
  const points = score === null ? "" : signed(score);
  const worth = formatScore(evening.unit, figure, percent);
  const Cell = to ? "a" : "span";
  return (
    <Cell class="cell score-link" href={to && link(to)}>
      {worth && points !== worth && <span>{points}</span>} <u>{worth || points || "–"}</u>
    </Cell>
  );
}

export function Notices() {
  return (
    <>
      {useEvening().evening.notices.map((each) => (
        <p key={each} class="notice">
          {each}
        </p>
      ))}
    </>
  );
}

export function DealerAndVulnerability({ board }: { board: Api["EveningBoard"] }) {
  const facts = [board.field_name, words.dealer(words.seat[board.dealer])];
  return (
    <p>
      {facts.filter(Boolean).join(" · ")} · <VulnerabilityMark vulnerable={board.vulnerable} />
    </p>
  );
}

interface NeighboursProps {
  boards: number[];
  current: number;
  placeOf: (board: number) => Place;
}

/** Links to the board before and the board after. */
export function Neighbours({ boards, current, placeOf }: NeighboursProps) {
  const { link } = useEvening();
  const at = boards.indexOf(current);
  const step = (board: number | undefined, text: (board: number) => string) =>
    board ? (
      <a class="cell" href={link(placeOf(board))}>
        {text(board)}
      </a>
    ) : (
      <span />
    );
  return boards.length > 1 ? (
    <p class="neighbours">
      {step(boards[at - 1], explorerWords.previous)}
      {step(boards[at + 1], explorerWords.next)}
    </p>
  ) : null;
}

interface SharingProps {
  deal: Pick<Api["DealView"], "link">;
  story?: Api["TableRecordView"];
  played?: Api["PlayedJson"];
}

export function Sharing(props: SharingProps) {
  const { evening, host } = useEvening();
  if (!evening.may_share) return null;
  return <ShareDeal {...props} site={evening.site} viewer={host.viewer} />;
}

/** Says that something is loading, or why it could not be loaded. */
export function Waiting({ fault, retry }: { fault?: string; retry: () => void }) {
  if (!fault) return <p class="quiet loading">{words.loading}</p>;
  return (
    <div class="notice bad stack" role="alert">
      <p>{fault}</p>
      <button onClick={retry}>{words.tryAgain}</button>
    </div>
  );
}
