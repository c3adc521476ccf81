/** Asks what Trickbox needs to know about each reason for changing a movement. */
import { Repeat } from "lucide-preact";
import type { Api } from "../../shared/api";
import { labelled } from "../../shared/language/labels";
import { t, tContext } from "../../shared/language/translate";
import { pairNames } from "../../shared/results/pairNames";
import { Choice, Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Empty } from "../core/States";
import { ArrowSwitches } from "./library/MovementOptions";
import { range } from "../core/wording/phrases";
import { entrantById, pairsInSection, type CurrentSession } from "../sessions/currentSession";
import { MovementChangeOptions, type ChangeReasonProps } from "./MovementChangeOptions";

type Award = Api["ChosenMovementChange"]["award"];

const AWARDS = {
  40: t("Average minus"),
  50: tContext("artificial score", "Average"),
  60: t("Average plus"),
};

function pairLabel(session: CurrentSession, id: string): string {
  const pair = entrantById(session, id);
  const label = t("Pair {number}", { number: pair?.number ?? "" });
  return pair?.names.some(Boolean) ? labelled(label, pairNames(pair)) : label;
}

function MissedBoardsAward({
  options,
  value,
  set,
}: {
  options: Award[];
  value: Award;
  set: (award: Award) => void;
}) {
  return (
    <div>
      <Select
        label={t("For the boards that they miss, they get")}
        options={options}
        value={value}
        onChoose={set}
        show={(each) => (each ? AWARDS[each] : t("No score, like a sit-out"))}
      />
      {value && <p class="quiet">{t("Their opponents get average plus.")}</p>}
    </div>
  );
}

export function LatePair(props: ChangeReasonProps) {
  const { session, state } = props;
  const [wantedPair, setPair] = useDraft<string | null>("pair", null);
  const [wanted, setRound] = useDraft<number | undefined>("round", undefined);
  const [award, setAward] = useDraft<Award>("award", null);
  const pair = state.awaited.find((each) => each === wantedPair) ?? null;
  const round = state.late_rounds.find((each) => each === wanted) ?? state.usual_late_round;
  return (
    <>
      <div class="questions">
        {state.played_to > 0 && state.awaited.length > 0 && (
          <Select
            label={t("Which pair?")}
            options={[null, ...state.awaited]}
            value={pair}
            onChoose={setPair}
            show={(id) => (id ? pairLabel(session, id) : t("An extra pair"))}
          />
        )}
        {state.late_rounds.length > 1 && (
          <Choice
            label={t("The soonest that they can play")}
            options={state.late_rounds}
            value={round ?? undefined}
            onChoose={setRound}
            show={(each) => t("Round {round}", { round: each })}
          />
        )}
      </div>
      <MovementChangeOptions
        {...props}
        request={{ trouble: "late", pair, round, award }}
        none={t("There is no way to fit another pair in now.")}
      >
        {(offer) =>
          offer.takes_award && (
            <MissedBoardsAward options={[null, 40, 50, 60]} value={award} set={setAward} />
          )
        }
      </MovementChangeOptions>
    </>
  );
}

export function DepartedPair(props: ChangeReasonProps) {
  const { session, section } = props;
  const [wanted, setPair] = useDraft<string | null>("pair", null);
  const [award, setAward] = useDraft<Award>("award", 40);
  const pairs = pairsInSection(session, section).map(({ id }) => id);
  const pair = pairs.find((each) => each === wanted) ?? null;
  return (
    <>
      <Select
        label={t("Which pair?")}
        options={[null, ...pairs]}
        value={pair}
        onChoose={setPair}
        show={(id) => (id ? pairLabel(session, id) : t("Choose…"))}
      />
      <p class="quiet">{t("Do this once their last result is in.")}</p>
      {pair && (
        <MovementChangeOptions
          {...props}
          request={{ trouble: "gone", pair, award }}
          none={t("That pair cannot be taken out now.")}
        >
          {(offer) =>
            offer.takes_award && (
              <MissedBoardsAward options={[40, 50, 60]} value={award} set={setAward} />
            )
          }
        </MovementChangeOptions>
      )}
    </>
  );
}

export function ChangeRounds(props: ChangeReasonProps) {
  const { section, state } = props;
  const [rounds, setRounds] = useDraft("rounds", section.movement?.rounds ?? 0);
  const [switches, setSwitches] = useDraft<number[] | undefined>("switches", undefined);
  const open = range(Math.max(2, state.played_to + 1), rounds);
  const boxes = (usual: number[]) =>
    open.length > 0 && (
      <ArrowSwitches rounds={open} switched={switches ?? usual} set={setSwitches} />
    );
  // Another number of rounds moves the switch, and then the preview says where to.
  const follows = !switches && rounds !== section.movement?.rounds;
  return (
    <>
      <div class="questions">
        <Select
          label={t("Rounds")}
          options={state.possible_rounds}
          value={rounds}
          onChoose={(each) => {
            setRounds(each);
            setSwitches(undefined);
          }}
        />
        {!follows && boxes(state.switches)}
      </div>
      <MovementChangeOptions
        {...props}
        request={{ trouble: "rounds", rounds, switches }}
        none={t("That is how the movement stands now.")}
      >
        {(offer) => follows && boxes(offer.switches)}
      </MovementChangeOptions>
    </>
  );
}

export function WrongMovement(props: ChangeReasonProps) {
  const { session, section, state } = props;
  const change = (
    <a class="button primary" href={session.link("movement", section.label)}>
      {t("Change the movement")}
    </a>
  );
  return state.played_to ? (
    <MovementChangeOptions
      {...props}
      request={{ trouble: "wrong_movement" }}
      none={t("No other movement has the same pairs and boards in the rounds played so far.")}
    />
  ) : (
    <Empty icon={Repeat} title={t("Nothing has been played")} actions={change}>
      {t("You can choose any other movement.")}
    </Empty>
  );
}
