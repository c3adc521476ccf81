/** Draws a deal's four hands, its auction, and its makeable contracts. */
import type { Api } from "../api";
import {
  ContractMark,
  overtricks,
  rankName,
  SEATS,
  splitContract,
  Spoken,
  StrainMark,
  STRAINS,
} from "../Contract";
import { scoreInWords } from "../results/scores";
import { spokenMargin } from "../spoken";
import { words } from "../words";
import { seatAfter, CLOCKWISE, type Hands, highCardPoints, type Seat, SPADES_FIRST } from "./cards";
import { CallMark, SeatHeading } from "./marks";
import { spokenHolding } from "./spokenHands";
import { dealWords } from "./words";

export type Call = Api["CallView"];

/** Draws one suit of a hand. `suit` is an index into `SPADES_FIRST`. */
export function Holding({ suit, ranks, gone }: { suit: number; ranks: string; gone?: string[] }) {
  const strain = SPADES_FIRST[suit] ?? "S";
  return (
    <p class="holding" role="img" aria-label={spokenHolding(strain, ranks, gone)}>
      <StrainMark strain={strain} />
      {ranks.split("").map((rank) => {
        const Mark = gone?.includes(rank + strain) ? "s" : "span";
        return [" ", <Mark key={rank}>{rankName(rank)}</Mark>];
      })}
      {!ranks && " –"}
    </p>
  );
}

interface DiagramProps {
  hands: Hands;
  /** These cards have been played, and are struck out. */
  gone?: string[];
  /** Some of the cards are not known, so the hands' points are left out. */
  partial?: boolean;
}

/** Draws the four hands. */
export function Diagram({ hands, gone, partial }: DiagramProps) {
  return (
    <div class="diagram">
      {(["N", "W", "E", "S"] as const).map((seat) => (
        <section key={seat} class={`hand at-${seat}`} aria-label={words.seat[seat]}>
          <p class="whose">
            <b>{words.seat[seat]}</b> {!partial && dealWords.points(highCardPoints(hands[seat]))}
          </p>
          {hands[seat].map((ranks, suit) => (
            <Holding key={suit} suit={suit} ranks={ranks} gone={gone} />
          ))}
        </section>
      ))}
    </div>
  );
}

/** Arranges calls in rows of four from West, with a gap for each player who did not call. */
export function auctionRows(calls: Call[]): (Call | undefined)[][] {
  const cells: (Call | undefined)[] = [];
  for (const call of calls) {
    while (seatAfter("W", cells.length) !== call.seat) cells.push(undefined);
    cells.push(call);
  }
  return cells
    .filter((_, place) => place % 4 === 0)
    .map((_, row) => CLOCKWISE.map((_, column) => cells[4 * row + column]));
}

export const FROM_WEST: Seat[] = ["W", "N", "E", "S"];

export function Auction({ calls }: { calls: Call[] }) {
  const noted = calls.filter((call) => call.note !== null);
  const explained = noted.some((call) => call.note);
  const mark = (call: Call) => (explained ? noted.indexOf(call) + 1 : "*");
  return (
    <div>
      <table class="auction aligned" aria-label={dealWords.auction}>
        <thead>
          <tr>
            {FROM_WEST.map((seat) => (
              <th key={seat}>
                <SeatHeading seat={seat} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {auctionRows(calls).map((row, index) => (
            <tr key={index}>
              {row.map((call, column) => (
                <td key={column}>
                  {call && <CallMark call={call.call} />}
                  {call && call.note !== null && <sup>{mark(call)}</sup>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {(explained ? noted : noted.slice(0, 1)).map((call, index) => (
        <p key={index} class="quiet">
          <sup>{mark(call)}</sup> {call.note || dealWords.alerted}
        </p>
      ))}
    </div>
  );
}

/** Shows the makeable contracts and the par score, if the deal has been analysed. */
export function MakeableContracts({ deal: { makeable, par } }: { deal: Api["DealView"] }) {
  return (
    makeable && (
      <div class="stack">
        <table class="makeable aligned">
          <caption>{dealWords.makeable}</caption>
          <thead>
            <tr>
              <td />
              {STRAINS.map((strain) => (
                <th key={strain}>
                  <StrainMark strain={strain} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {SEATS.map((seat) => (
              <tr key={seat}>
                <th>
                  <SeatHeading seat={seat} />
                </th>
                {makeable[seat]?.map((level, strain) => (
                  <td key={strain}>{level ?? "–"}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {par && <Par par={par} />}
      </div>
    )
  );
}

function Par({ par }: { par: Api["ParView"] }) {
  return (
    <p class="card">
      <b>{dealWords.par(par.contracts.length ? scoreInWords(par.score) : words.passedOut)}</b>
      {par.contracts.map(({ contract, by, tricks }) => {
        const over = overtricks(splitContract(contract).level, tricks);
        const [letters = "", inFull = ""] = [words.seatLetter, words.seat].map((names) =>
          (by.split("") as Seat[]).map((seat) => names[seat]).join("–"),
        );
        return (
          <span key={contract + by} class="award">
            <ContractMark contract={contract} />{" "}
            {over !== 0 && <Spoken as={spokenMargin(over)}>{words.margin(over)}</Spoken>}{" "}
            <Spoken as={words.by(inFull)}>{words.by(letters)}</Spoken>
          </span>
        );
      })}
    </p>
  );
}
