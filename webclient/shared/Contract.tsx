/** Draws suits, contracts and outcomes, in the same way on every screen. */
import type { ComponentChildren } from "preact";
import type { Api } from "./api";
import { richLabelled } from "./language/labels";
import { localFigure } from "./language/translate";
import { scoreInWords } from "./results/scores";
import {
  spokenCard,
  spokenContract,
  spokenContractBy,
  spokenRank,
  spokenResult,
  spokenVulnerability,
} from "./spoken";
import { words } from "./words";

export const LEVELS = [1, 2, 3, 4, 5, 6, 7];
export const SUITS = ["C", "D", "H", "S"] as const;
export const STRAINS = [...SUITS, "NT"] as const;
export const SEATS = ["N", "S", "E", "W"] as const;
export const RANKS = "AKQJT98765432".split("");
export const TRICKS = Array.from({ length: 14 }, (_, tricks) => tricks);

export type Strain = (typeof STRAINS)[number];
export type Risk = "" | "X" | "XX";
export type Outcome = Api["TravellerLine"]["outcome"];

const SHAPES = {
  S: "M10 0C8 4 1 7.5 1 12a4.2 4.2 0 0 0 8 1.7C9 17 8 19 6.5 20h7C12 19 11 17 11 13.7a4.2 4.2 0 0 0 8-1.7C19 7.5 12 4 10 0z",
  H: "M10 20C8 15.5.5 11 .5 5.5a4.9 4.9 0 0 1 9.5-1.4 4.9 4.9 0 0 1 9.5 1.4C19.5 11 12 15.5 10 20z",
  D: "M10 0l8 10-8 10-8-10z",
  C: "M10 0a4.4 4.4 0 0 0-3.2 7.5A4.4 4.4 0 1 0 9 13.3C9 17 8 19 6.5 20h7C12 19 11 17 11 13.3a4.4 4.4 0 1 0 2.2-5.8A4.4 4.4 0 0 0 10 0z",
};

/** Draws something in its short written form, and gives a screen reader its spoken words. */
export const Spoken = ({ as, children }: { as: string; children: ComponentChildren }) => (
  <span role="img" aria-label={as}>
    {children}
  </span>
);

export function StrainMark({ strain }: { strain: Strain }) {
  if (strain === "NT") return <Spoken as={words.strain.NT}>{words.notrump}</Spoken>;
  return (
    <svg
      class={`suit suit-${strain}`}
      viewBox="0 0 20 20"
      role="img"
      aria-label={words.strain[strain]}
    >
      <path d={SHAPES[strain]} />
    </svg>
  );
}

export function splitContract(contract: string): { level: number; strain: Strain; risk: Risk } {
  const strain = contract.slice(1).replace(/X/g, "") as Strain;
  return { level: Number(contract[0]), strain, risk: contract.slice(1 + strain.length) as Risk };
}

export const overtricks = (level: number, tricks: number) => tricks - 6 - level;

/** Writes a rank as it is on a card in the page's language: "T" is "10", and "K" is "R" in French. */
export function rankName(rank: string): string {
  const names: Record<string, string> = { ...words.honourLetter, T: "10" };
  return names[rank] ?? rank;
}

/** Draws a rank. A screen reader names an honour, and does not read out its letter. */
export function RankMark({ rank }: { rank: string }) {
  const name = rankName(rank);
  return rank in words.honourLetter ? <Spoken as={spokenRank(rank)}>{name}</Spoken> : <>{name}</>;
}

export const SideMark = ({ side }: { side: Api["Side"] }) => (
  <Spoken as={words.side[side]}>{words.sideShort[side]}</Spoken>
);

export const VulnerabilityMark = ({ vulnerable }: { vulnerable: Api["Vulnerability"] }) => (
  <Spoken as={spokenVulnerability(vulnerable)}>{words.vulnerable[vulnerable]}</Spoken>
);

function WrittenContract({ contract }: { contract: string }) {
  const { level, strain, risk } = splitContract(contract);
  return (
    <span class="whole" aria-hidden="true">
      {level}
      <StrainMark strain={strain} />
      {risk.toLowerCase()}
    </span>
  );
}

export const ContractMark = ({ contract }: { contract: string }) => (
  <Spoken as={spokenContract(contract)}>
    <WrittenContract contract={contract} />
  </Spoken>
);

interface ContractByProps {
  contract: string;
  declarer: Api["Seat"];
  /** Writes the seat as a letter. */
  brief?: boolean;
}

/** Draws a contract and its declarer, such as "4♠x by North". */
export const ContractBy = ({ contract, declarer, brief }: ContractByProps) => (
  <Spoken as={spokenContractBy(contract, declarer)}>
    <WrittenContract contract={contract} />{" "}
    {brief ? words.by(words.seatLetter[declarer]) : words.byDeclarer[declarer]}
  </Spoken>
);

export const CardMark = ({ card }: { card: string }) => (
  <Spoken as={spokenCard(card)}>
    <span class="whole" aria-hidden="true">
      <StrainMark strain={card.charAt(1) as Strain} />
      {rankName(card.charAt(0))}
    </span>
  </Spoken>
);

/** Draws an outcome as it is written on a traveller, such as "4♠x N −1". */
export function OutcomeMark({ outcome }: { outcome: Outcome }) {
  switch (outcome.kind) {
    case "passed_out":
      return <>{words.passedOut}</>;
    case "not_played":
      return <>{words.notPlayed}</>;
    case "average":
      return <>{words.average(outcome.ns, outcome.ew)}</>;
    case "one_sided":
      return (
        <>
          <SideMark side={outcome.side} /> {localFigure(outcome.percent)}%
        </>
      );
    case "points":
      return <>{words.pointsOnly}</>;
    case "ruling":
      return outcome.ew ? (
        <>
          <AwardMark side="NS" award={outcome.ns} />
          <AwardMark side="EW" award={outcome.ew} />
        </>
      ) : (
        <AwardMark award={outcome.ns} />
      );
    case "played":
      return (
        <span class="whole" role="img" aria-label={spokenResult(outcome)}>
          <WrittenContract contract={outcome.contract} /> {words.seatLetter[outcome.declarer]}{" "}
          {words.margin(overtricks(splitContract(outcome.contract).level, outcome.tricks))}
        </span>
      );
  }
}

function AwardMark({ side, award }: { side?: Api["Side"]; award: Api["AwardJson"] }) {
  const { percent, parts } = award;
  return (
    <span class="award">
      {side && <i>{richLabelled(<SideMark side={side} />, "")}</i>}
      {percent != null && words.share(percent)}
      {parts.map(({ weight, outcome }, index) => (
        <span key={index} class={parts.length > 1 ? "part" : ""}>
          {parts.length > 1 && `${localFigure(weight)} `}
          {outcome.kind === "points" ? scoreInWords(outcome.ns) : <OutcomeMark outcome={outcome} />}
        </span>
      ))}
    </span>
  );
}
