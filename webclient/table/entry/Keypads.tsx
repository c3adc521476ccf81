/**
 * Draws the keypads for a contract, a lead and the tricks. Each key is always in the same place.
 */
import type { ComponentChildren } from "preact";
import {
  LEVELS,
  overtricks,
  RankMark,
  RANKS,
  SEATS,
  Spoken,
  StrainMark,
  STRAINS,
  SUITS,
  TRICKS,
} from "../../shared/Contract";
import { t, tContext } from "../../shared/language/translate";
import { spokenMargin } from "../../shared/spoken";
import { contractOf, type Draft } from "./draft";
import { words } from "../words";

interface Props {
  draft: Draft;
  /** Applies a key's change to the draft. `advance` says that the key finishes the step. */
  press: (change: Draft, advance?: boolean) => void;
}

interface KeyProps {
  on: boolean;
  press: () => void;
  disabled?: boolean;
  children: ComponentChildren;
}

function Key({ on, press, disabled, children }: KeyProps) {
  return (
    <button aria-pressed={on} disabled={disabled} onClick={press}>
      {children}
    </button>
  );
}

export function ContractKeys({ draft, press }: Props) {
  const selected = draft.passed ? {} : draft;
  const shortNames = {
    // Translators: At most 5 letters. Shorten a longer name so that it is like no other seat's.
    N: tContext("declarer key", "North"),
    // Translators: At most 5 letters. Shorten a longer name so that it is like no other seat's.
    E: tContext("declarer key", "East"),
    // Translators: At most 5 letters. Shorten a longer name so that it is like no other seat's.
    S: tContext("declarer key", "South"),
    // Translators: At most 5 letters. Shorten a longer name so that it is like no other seat's.
    W: tContext("declarer key", "West"),
  };
  // Enlarged keys show only initials, unless two seats share one, as De and Dwyrain do in Welsh.
  const initialsDiffer = SEATS.every((seat) => words.seatLetter[seat].length === 1);
  const bid = (change: Draft) => {
    const after = { ...draft, ...change };
    press({ ...change, passed: false }, Boolean(change.declarer && contractOf(after)));
  };
  return (
    <>
      <div class="keys four large levels">
        {LEVELS.map((level) => (
          <Key key={level} on={selected.level === level} press={() => bid({ level })}>
            {level}
          </Key>
        ))}
        <Key on={Boolean(draft.passed)} press={() => press({ passed: true }, true)}>
          {/* Translators: One of four keys in a row. At most 6 letters. */}
          <small>{tContext("key for a board that was passed out", "Pass")}</small>
        </Key>
      </div>
      <div class="keys five large">
        {STRAINS.map((strain) => (
          <Key key={strain} on={selected.strain === strain} press={() => bid({ strain })}>
            <StrainMark strain={strain} />
          </Key>
        ))}
      </div>
      <div class="keys two">
        {(["X", "XX"] as const).map((risk) => (
          <Key
            key={risk}
            on={selected.risk === risk}
            press={() => bid({ risk: selected.risk === risk ? "" : risk })}
          >
            {risk === "X" ? words.doubled : words.redoubled}
          </Key>
        ))}
      </div>
      <h2>{t("Declarer")}</h2>
      <div class={initialsDiffer ? "keys four initials" : "keys four"}>
        {SEATS.map((declarer) => (
          <Key key={declarer} on={selected.declarer === declarer} press={() => bid({ declarer })}>
            <Spoken as={words.seat[declarer]}>
              <span class="seat-name">{shortNames[declarer]}</span>
              <span class="seat-letter">{words.seatLetter[declarer]}</span>
            </Spoken>
          </Key>
        ))}
      </div>
    </>
  );
}

export function LeadKeys({ draft, press }: Props) {
  const { leadSuit, lead } = draft;
  return (
    <>
      <p class="quiet hint">{t("The suit, then the card")}</p>
      <div class="keys four large">
        {SUITS.map((suit) => (
          <Key
            key={suit}
            on={leadSuit === suit}
            press={() => press({ leadSuit: suit, lead: undefined })}
          >
            <StrainMark strain={suit} />
          </Key>
        ))}
      </div>
      <div class="keys five large ranks">
        {RANKS.map((rank) => (
          <Key
            key={rank}
            on={lead?.[0] === rank}
            disabled={!leadSuit}
            press={() => press({ lead: `${rank}${leadSuit}` }, true)}
          >
            <RankMark rank={rank} />
          </Key>
        ))}
      </div>
    </>
  );
}

/**
 * Draws the keys for tricks. Each shows both the count and the margin, since players think in both.
 */
export function TrickKeys({ draft, press }: Props) {
  return (
    <div class="keys four tricks">
      {TRICKS.map((tricks) => {
        const over = overtricks(draft.level ?? 0, tricks);
        return (
          <Key key={tricks} on={draft.tricks === tricks} press={() => press({ tricks }, true)}>
            <i class="unseen">{`${words.tricks(tricks)}, ${spokenMargin(over)}`}</i>
            <span aria-hidden="true">
              <b>{tricks}</b>
              <span class={over < 0 ? "down" : "made"}>
                {over
                  ? words.margin(over)
                  : // Translators: At most 6 letters. "=" will do.
                    tContext("on the key for a contract just made", "made")}
              </span>
            </span>
          </Key>
        );
      })}
    </div>
  );
}
