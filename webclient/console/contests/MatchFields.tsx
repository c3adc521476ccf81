/** The fields that choose how a teams event or a Swiss is scored. */
import type { Api } from "../../shared/api";
import { fieldBinder, Field } from "../../shared/Form";
import { t, tContext } from "../../shared/language/translate";
import { Checkbox, Select } from "../core/Controls";
import { optionWords } from "../editing/fieldWords";
import { keysOf, range } from "../core/wording/phrases";
import { kindOf } from "../eventKinds/registry";
import { EIGHTS_WORDS, EightsFields } from "./EightsFields";

const SCORING: Record<Api["MatchScoring"], string> = {
  imps: t("Total IMPs"),
  discrete: t("Victory points: WBF discrete"),
  continuous: t("Victory points: WBF continuous"),
  own: t("Victory points: our own table"),
  point_a_board: t("Point-a-board"),
};
const REVEAL: Record<Api["Reveal"], string> = {
  match: t("At the end of each match"),
  stanza: t("At the end of each stanza"),
  event: t("At the end of the event"),
};

export const MATCH_WORDS = {
  matches: optionWords(t("Scoring"), SCORING),
  vp_table: t("Victory point table"),
  reveal: optionWords(t("Teams see their scores"), REVEAL),
  match_award: t("Masterpoints for a match won"),
  ...EIGHTS_WORDS,
};

interface Props {
  value: Api["Rules"];
  set: (value: Api["Rules"]) => void;
}

export function MatchFields({ value, set }: Props) {
  const kind = kindOf(value);
  return (
    <>
      {kind.asksMatchScoring ? (
        <Select
          label={t("Scoring")}
          options={keysOf(SCORING).filter(
            (each) => each !== "point_a_board" || !kind.asksEightsMethod,
          )}
          value={value.matches}
          onChoose={(matches) => set({ ...value, matches })}
          show={(each) => SCORING[each]}
        />
      ) : (
        <p class="quiet">{kind.fixedScoringNote}</p>
      )}
      {kind.asksMatchScoring && value.matches === "own" && (
        <Field
          label={t("Victory point table")}
          hint={t(
            "The most IMPs for a draw, then for each VP more. 0 2 4 7 10 is a 10–0 scale, in which 11 IMPs or more takes all ten.",
          )}
          {...fieldBinder(value, set)("vp_table")}
        />
      )}
      {kind.asksEightsMethod && <EightsFields value={value} set={set} />}
      {kind.asksReveal && (
        <Select
          label={t("Teams see their scores")}
          options={keysOf(REVEAL)}
          value={value.reveal}
          onChoose={(reveal) => set({ ...value, reveal })}
          show={(each) => REVEAL[each]}
        />
      )}
      <Checkbox
        label={t("Award masterpoints")}
        on={value.masterpoints}
        onChange={(masterpoints) => set({ ...value, masterpoints })}
      />
      {value.masterpoints && (
        <Select
          label={t("Masterpoints for a match won")}
          options={[...range(0, 50), ...range(11, 40).map((fives) => 5 * fives)]}
          value={value.match_award}
          onChoose={(match_award) => set({ ...value, match_award })}
          show={(points) => points || tContext("masterpoints", "None")}
        />
      )}
    </>
  );
}
