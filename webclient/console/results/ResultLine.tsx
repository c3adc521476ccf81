/** Describes one board at one table, in the same way on every screen. */
import type { Api } from "../../shared/api";
import { type Outcome, OutcomeMark } from "../../shared/Contract";
import { pairNames } from "../../shared/results/pairNames";
import { scoreInWords } from "../../shared/results/scores";
import { words } from "../../shared/words";
import { entrantInRound, nameAfterSide, type SessionProps } from "../sessions/currentSession";

export type Play = Api["PlayView"];

export const dealerAndVulnerability = ({
  dealer,
  vulnerable,
}: Pick<Play, "dealer" | "vulnerable">) => (
  <>
    {words.dealer(words.seat[dealer])} · <span class="whole">{words.vulnerable[vulnerable]}</span>
  </>
);

export function Opponents({
  session,
  play,
}: SessionProps & { play: Pick<Play, "ns" | "ew" | "round"> }) {
  return (
    <div>
      {(["NS", "EW"] as const).map((side) => {
        const pair = entrantInRound(session, side === "NS" ? play.ns : play.ew, play.round);
        return (
          <p key={side}>
            <b>
              {words.sideShort[side]} {pair && nameAfterSide(session, pair)}
            </b>{" "}
            {pair && pairNames(pair)}
          </p>
        );
      })}
    </div>
  );
}

/** Shows an outcome, with its score in brackets. */
export function ResultMark({ outcome, score }: { outcome: Outcome; score?: number | null }) {
  return (
    <b>
      <OutcomeMark outcome={outcome} />
      {!!score && (
        <>
          {" "}
          <span class="whole">({scoreInWords(score)})</span>
        </>
      )}
    </b>
  );
}
