/** One board at one table, described in the same way on every screen. */
import type { Api } from "../../shared/api";
import { type Outcome, OutcomeMark } from "../../shared/Contract";
import { pairNames } from "../../shared/Ranking";
import { scoreInWords } from "../../shared/scores";
import { words } from "../../shared/words";
import { ofTeams, pairOf, type Props, type Shown } from "../sessions/currentSession";

export type Play = Api["PlayView"];

export const whyHidden = ({ rules }: Shown) =>
  ofTeams(rules)
    ? "Your team has yet to score up this board, so its results are hidden."
    : "You have yet to play this board, so its results are hidden.";

export const dealt = ({ dealer, vulnerable }: Play) =>
  `${words.dealer(words.seat[dealer])} · ${words.vulnerable[vulnerable]}`;

export function Opponents({ session, play }: Props & { play: Play }) {
  return (
    <div>
      {(["NS", "EW"] as const).map((side) => {
        const pair = pairOf(session, side === "NS" ? play.ns : play.ew);
        return (
          <p key={side}>
            <b>
              {words.sideShort[side]} {pair && words.pair(pair).toLowerCase()}
            </b>{" "}
            {pair && pairNames(pair)}
          </p>
        );
      })}
    </div>
  );
}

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
