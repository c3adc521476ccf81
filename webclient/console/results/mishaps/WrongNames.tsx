/** Asks about mishaps in which the right scores are under the wrong names. */
import type { Api } from "../../../shared/api";
import { t } from "../../../shared/language/translate";
import { PlayerPicker } from "../../../shared/PlayerPicker";
import { Choice, Select } from "../../core/Controls";
import { range } from "../../core/wording/phrases";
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
    <p class="quiet">{t("The pairs are listed as they sat in the first stanza.")}</p>
  ) : null;

export function SwappedNames({ session }: SessionProps) {
  const [one, setOne] = useDraft<string | undefined>("one", undefined);
  const [other, setOther] = useDraft<string | undefined>("other", undefined);
  const arePairs = session.kind.seated.key === "pair";
  return (
    <Remedy
      session={session}
      mishap={
        one && other
          ? { kind: "swapped", one, other }
          : arePairs
            ? t("Choose both pairs.")
            : t("Choose both players.")
      }
    >
      <FirstSeatsNote session={session} />
      <PairSelect
        session={session}
        label={arePairs ? t("One pair") : t("One player")}
        value={one}
        set={setOne}
      />
      <PairSelect session={session} label={t("The other")} value={other} set={setOther} />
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
      <PairSelect session={session} label={session.kind.seated.label} value={pair} set={setPair} />
      {pair && (
        <Choice
          label={t("In place of")}
          options={[...names.keys()]}
          value={slot}
          onChoose={setSlot}
          show={(each) => names[each] ?? t("Player {number}", { number: each + 1 })}
        />
      )}
      <Select
        label={t("From round")}
        options={range(2, rounds)}
        value={round}
        onChoose={setRound}
      />
      {seat &&
        (who ? (
          <button class="link" onClick={() => setWho(undefined)}>
            {t("Choose another substitute")}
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
