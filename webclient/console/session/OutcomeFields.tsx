/** The fields for anything that a director can award. */
import { type Api, Problem } from "../../shared/api";
import {
  LEVELS,
  type Outcome,
  overtricks,
  rankName,
  RANKS,
  type Risk,
  SEATS,
  splitContract,
  type Strain,
  StrainMark,
  STRAINS,
  SUITS,
  TRICKS,
} from "../../shared/Contract";
import { listed, words } from "../../shared/words";
import { Choice, Select } from "../Controls";

type Award = Api["AverageJson"]["ns"];

interface Draft {
  kind: Outcome["kind"];
  level?: number;
  strain?: Strain;
  risk: Risk;
  declarer?: Api["Seat"];
  tricks?: number;
  lead: string | null;
  ns: Award;
  ew: Award;
}

const BLANK: Draft = { kind: "played", risk: "", lead: null, ns: 50, ew: 50 };
const KINDS = {
  played: "Played",
  passed_out: "Passed out",
  average: "Averages",
  not_played: "Not played",
};
const RISKS = { "": "No", X: "Doubled", XX: "Redoubled" };
const AWARDS = { 40: "Minus", 50: "Average", 60: "Plus" };
const LEADS = [...SUITS]
  .reverse()
  .reduce<(string | null)[]>((all, suit) => all.concat(RANKS.map((rank) => rank + suit)), [null]);

export function draftOf(outcome: Outcome | null): Draft {
  const contract = outcome?.kind === "played" ? splitContract(outcome.contract) : {};
  return { ...BLANK, ...outcome, ...contract };
}

export function playedIn(draft: Draft): Api["PlayedJson"] | undefined {
  const { kind, level, strain, risk, declarer, tricks, lead } = draft;
  if (kind !== "played" || !level || !strain || !declarer || tricks === undefined) return undefined;
  return { kind, contract: `${level}${strain}${risk}`, declarer, tricks, lead };
}

export function outcomeFrom(draft: Draft): Outcome {
  const { kind, ns, ew, level, strain, declarer, tricks } = draft;
  if (kind === "average") return { kind, ns, ew };
  if (kind !== "played") return { kind };
  const played = playedIn(draft);
  if (played) return played;
  const needed = Object.entries({ level, suit: strain, declarer, tricks });
  const missing = needed.filter(([, value]) => value === undefined).map(([name]) => name);
  throw new Problem(`Choose the ${listed(missing)}.`, 422);
}

interface Props {
  draft: Draft;
  set: (draft: Draft) => void;
}

export function OutcomeFields({ draft, set }: Props) {
  const bind = <Name extends keyof Draft>(name: Name) => ({
    value: draft[name] as NonNullable<Draft[Name]>,
    onChoose: (value: Draft[Name]) => set({ ...draft, [name]: value }),
  });
  const { kind, level } = draft;
  return (
    <>
      <Choice
        label="What happened?"
        look="long"
        options={Object.keys(KINDS) as Outcome["kind"][]}
        {...bind("kind")}
        show={(each) => KINDS[each]}
      />
      {kind === "played" && (
        <>
          <Choice label="Level" look="keys" options={LEVELS} {...bind("level")} />
          <Choice
            label="Suit"
            options={STRAINS}
            {...bind("strain")}
            show={(strain) => <StrainMark strain={strain} />}
          />
          <Choice
            label="Doubled?"
            options={["", "X", "XX"] as const}
            {...bind("risk")}
            show={(risk) => RISKS[risk]}
          />
          <Choice
            label="Declarer"
            options={SEATS}
            {...bind("declarer")}
            show={(seat) => words.seat[seat]}
          />
          <Choice
            label="Declarer’s tricks"
            look="keys"
            options={TRICKS}
            {...bind("tricks")}
            show={(tricks) => (
              <>
                {tricks} <small>{level ? words.margin(overtricks(level, tricks)) : "\u00a0"}</small>
              </>
            )}
          />
          <Select
            label="Opening lead"
            options={LEADS}
            {...bind("lead")}
            show={(card) =>
              card
                ? `${rankName(card.charAt(0))} of ${words.strain[card.charAt(1) as Strain]}`
                : words.notEntered
            }
          />
        </>
      )}
      {kind === "average" && (
        <>
          {(["ns", "ew"] as const).map((side) => (
            <Choice
              key={side}
              label={words.side[side === "ns" ? "NS" : "EW"]}
              options={[40, 50, 60] as const}
              {...bind(side)}
              show={(award) => (
                <>
                  {AWARDS[award]} <small>{award}%</small>
                </>
              )}
            />
          ))}
          <p class="quiet">
            Plus for a side not at fault, average if partly, minus if directly at fault (Law 12C2).
            A pair doing better than 60%, or worse than 40%, gets its own percentage instead.
          </p>
        </>
      )}
      {kind === "not_played" && (
        <p class="quiet">
          Neither pair gets a score, and each is ranked on its other boards. If a board was lost to
          slow play or a mistake, award averages instead.
        </p>
      )}
    </>
  );
}
