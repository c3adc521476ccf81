/** Asks about mishaps in which the right scores are under the wrong names. */
import type { Api } from "../../../shared/api";
import { PlayerPicker } from "../../../shared/PlayerPicker";
import { Choice, Select } from "../../core/Controls";
import { capitalised, range } from "../../core/phrases";
import {
  announcedRound,
  entrantById,
  type SessionProps,
  roundInPlay,
} from "../../sessions/currentSession";
import { PairSelect } from "./questions";
import { Remedy } from "./Remedy";
import { useDraft } from "../../core/drafts";

const MOST_ROUNDS = 40; // This is used when there is no movement to give the number.

/** These mishaps know a player by the seat in which they began, even after partners change. */
const FirstSeatsNote = ({ session }: SessionProps) =>
  session.kind.changesPartners ? (
    <p class="quiet">The pairs are listed as they sat in the first stanza.</p>
  ) : null;

export function SwappedNames({ session }: SessionProps) {
  const [one, setOne] = useDraft<string | undefined>("one", undefined);
  const [other, setOther] = useDraft<string | undefined>("other", undefined);
  return (
    <Remedy
      session={session}
      mishap={
        one && other ? { kind: "swapped", one, other } : `Choose both ${session.kind.seatNoun}s.`
      }
    >
      <FirstSeatsNote session={session} />
      <PairSelect
        session={session}
        label={`One ${session.kind.seatNoun}`}
        value={one}
        set={setOne}
      />
      <PairSelect session={session} label="The other" value={other} set={setOther} />
    </Remedy>
  );
}

export function Substitute({ session }: SessionProps) {
  const rounds = Math.max(0, ...session.cells.map((cell) => parseInt(cell.name))) || MOST_ROUNDS;
  const [pair, setPair] = useDraft<string | undefined>("pair", undefined);
  const [slot, setSlot] = useDraft<number | undefined>("slot", undefined);
  const [round, setRound] = useDraft(
    "round",
    Math.max(2, announcedRound(session, roundInPlay(session))),
  );
  const [who, setWho] = useDraft<Pick<Api["PlayerNaming"], "person" | "guest"> | undefined>(
    "who",
    undefined,
  );
  const names = (pair && entrantById(session, pair)?.names) || [];
  const seat = pair && slot !== undefined ? { pair, slot } : undefined;
  return (
    <Remedy
      session={session}
      mishap={seat && who ? { kind: "substitute", ...seat, round, ...who } : ""}
    >
      <FirstSeatsNote session={session} />
      <PairSelect
        session={session}
        label={capitalised(session.kind.seatNoun)}
        value={pair}
        set={setPair}
      />
      {pair && (
        <Choice
          label="In place of"
          options={[...names.keys()]}
          value={slot}
          onChoose={setSlot}
          show={(each) => names[each] ?? `Player ${each + 1}`}
        />
      )}
      <Select label="From round" options={range(2, rounds)} value={round} onChoose={setRound} />
      {seat &&
        (who ? (
          <button class="link" onClick={() => setWho(undefined)}>
            Choose another substitute
          </button>
        ) : (
          <PlayerPicker
            searchUrl={(q) => session.api.url("/players", { ...seat, q })}
            onChosen={setWho}
          />
        ))}
    </Remedy>
  );
}
