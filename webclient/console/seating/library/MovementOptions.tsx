/** The fields that adjust a movement: its rounds, boards, missing pair and arrow switches. */
import { t, tContext } from "../../../shared/language/translate";
import { listed, words } from "../../../shared/words";
import { Checkbox, Select } from "../../core/Controls";
import { range } from "../../core/wording/phrases";
import type { ChosenMovement, MovementDetail } from "./chosenMovement";
import { Collapsible } from "./MovementDescription";

interface Props {
  detail: MovementDetail;
  chosen: ChosenMovement;
  pick: (chosen: ChosenMovement) => void;
  /**
   * Whether the missing pair is optional. Otherwise the size of the room decides if there is one.
   */
  anySize?: boolean;
}

export function MovementOptions({ detail, chosen, pick, anySize }: Props) {
  const { limits, starts } = detail;
  const seat = (pair: number | null) => {
    const start = starts.find((each) => each.pair === pair);
    return start
      ? t("Table {table} {side} (pair {pair})", {
          table: start.table,
          side: words.side[start.side],
          pair: start.number,
        })
      : tContext("missing pair", "None");
  };
  const byTable = [...starts].sort((a, b) => a.table - b.table || (a.side === "NS" ? -1 : 1));
  const pairs: (number | null)[] = byTable.map((each) => each.pair);
  return (
    <>
      <div class="pair-of-fields">
        <Select
          label={t("Rounds")}
          options={range(limits.fewest_rounds, limits.most_rounds)}
          value={chosen.rounds}
          onChoose={(rounds) => pick({ ...chosen, rounds, switches: null })}
        />
        <Select
          label={t("Boards a round")}
          options={range(1, limits.most_boards_per_round)}
          value={chosen.boards_per_round}
          onChoose={(boards_per_round) => pick({ ...chosen, boards_per_round })}
        />
      </div>
      {(anySize || chosen.missing_pair != null) && (
        <Select
          label={t("Missing pair")}
          options={anySize ? [null, ...pairs] : pairs}
          value={chosen.missing_pair ?? null}
          onChoose={(missing_pair) => pick({ ...chosen, missing_pair })}
          show={seat}
        />
      )}
      <Collapsible title={t("More options")}>
        <AdvancedOptions detail={detail} chosen={chosen} pick={pick} />
      </Collapsible>
    </>
  );
}

function AdvancedOptions({ detail, chosen, pick }: Props) {
  const { pivots, swivel, ew_offsets, usual_ew_offset, most_copies, most_rounds } = detail.limits;
  const tables = detail.places.filter((each) => each.table).map((each) => each.table);
  const inRing = (table: number) => ((table + pivots.length - 1) % pivots.length) + 1;
  const turn = (pivot: number) => {
    // An empty North–South seat that saves two tables from sharing goes round with them.
    const gap = chosen.missing_pair;
    const follows = gap && gap <= pivots.length;
    const missing_pair = follows ? inRing(gap + pivot - (chosen.pivot ?? pivot)) : gap;
    pick({ ...chosen, pivot, missing_pair });
  };
  const skipFirst = (skip_first: boolean) => {
    const most = most_rounds + Number(detail.skip_first) - Number(skip_first);
    pick({ ...chosen, skip_first, rounds: Math.min(chosen.rounds, most), switches: null });
  };
  return (
    <>
      <ArrowSwitches
        rounds={range(2, chosen.rounds)}
        switched={chosen.switches ?? detail.switched}
        set={(switches) => pick({ ...chosen, switches })}
      />
      {pivots.length > 0 && (
        <Select
          // Translators: At a swivel table, pairs change from one direction to the other.
          label={swivel ? t("Swivel table") : t("Sharing tables")}
          options={pivots}
          value={chosen.pivot ?? detail.pivot ?? undefined}
          onChoose={turn}
          show={(at) =>
            listed((swivel ? [at] : [at, inRing(at + 1)]).map((each) => tables[each - 1] ?? each))
          }
        />
      )}
      {ew_offsets.length > 0 && (
        <Select
          label={t("East–West add to their table’s number")}
          options={ew_offsets}
          value={chosen.ew_offset ?? usual_ew_offset ?? undefined}
          onChoose={(ew_offset) => pick({ ...chosen, ew_offset })}
        />
      )}
      {most_copies > 1 && (
        <Select
          label={t("Identical sets of boards to use")}
          options={range(1, most_copies)}
          value={chosen.copies ?? 1}
          onChoose={(copies) => pick({ ...chosen, copies })}
        />
      )}
      <Checkbox
        label={t("Skip the first round")}
        on={Boolean(chosen.skip_first)}
        onChange={skipFirst}
      />
    </>
  );
}

interface ArrowSwitchesProps {
  rounds: number[];
  switched: number[];
  set: (switched: number[]) => void;
}

export function ArrowSwitches({ rounds, switched, set }: ArrowSwitchesProps) {
  const toggle = (round: number) =>
    set(
      switched.includes(round) ? switched.filter((each) => each !== round) : [...switched, round],
    );
  return (
    <fieldset>
      <legend>{t("Arrow switch in rounds")}</legend>
      <div class="choice keys">
        {rounds.map((round) => (
          <label key={round}>
            <input
              type="checkbox"
              checked={switched.includes(round)}
              onChange={() => toggle(round)}
            />
            <span>{round}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
