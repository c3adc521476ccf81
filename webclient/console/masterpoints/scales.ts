/** Finds and describes masterpoint scales, and turns one into typed text and back. */
import { type Api, Problem } from "../../shared/api";
import { localFigure, t, tContext, tPlural } from "../../shared/language/translate";
import { percentage } from "../core/wording/punctuation";

export type Scale = Api["MasterpointScale"];
export type NamedScale = Api["NamedScale"];

export const LEVELS: Record<Api["Scale"], string> = {
  club: tContext("level of masterpoints", "Club"),
  district: tContext("level of masterpoints", "District"),
  county: tContext("level of masterpoints", "County"),
  regional: tContext("level of masterpoints", "Regional"),
  national: tContext("level of masterpoints", "National"),
};
export const ROUNDING = {
  up: tContext("rounding", "Up"),
  nearest: tContext("rounding", "To the nearest"),
  down: tContext("rounding", "Down"),
};
export const HIGHER_LEVELS = ["district", "county", "regional", "national"] as const;
export const EVENT_FORMS = ["one_winner", "two_winners", "teams", "individual"] as const;

/** Returns every scale that the club can choose: Trickbox's, and then its own. */
export const everyScale = (view: Api["SettingsView"]) => [
  ...view.shipped_scales,
  ...view.settings.scales,
];

/** Returns the id of the English scale, which is the first that comes with Trickbox. */
export const englishScaleId = (view: Api["SettingsView"]) => view.shipped_scales[0]?.scale.id ?? "";

/** Whether to ask for a UMS code, which only the EBU reads: the club or its scale is English. */
export const needsUmsCode = (view: Api["SettingsView"], scale?: Scale | null) =>
  [view.country_scale, scale?.id].includes(englishScaleId(view));

/** Names a level, with what it multiplies the awards by. */
export function levelInWords(level: Api["Scale"], scale?: Scale | null): string {
  if (level === "club" || !scale) return LEVELS[level];
  return `${LEVELS[level]} (× ${localFigure(scale.levels[level] / 100)})`;
}

const ROUNDED = {
  up: t("rounded up"),
  nearest: t("rounded to the nearest"),
  down: t("rounded down"),
};

/** Gives every figure of a scale, so that two versions of it can be told apart. */
export function scaleInWords(scale: Scale | null): string {
  if (!scale) return t("None");
  const each = (figure: keyof Api["AwardSteps"]) =>
    EVENT_FORMS.map((form) => scale[form][figure]).join(", ");
  return [
    ...scale.bands.map(({ boards, places, out_of, highest }) =>
      highest
        ? tPlural(
            "From {count} board: {share} of the field, up to {highest}",
            "From {count} boards: {share} of the field, up to {highest}",
            boards,
            { share: `${places}/${out_of}`, highest },
          )
        : tPlural(
            "From {count} board: {share} of the field",
            "From {count} boards: {share} of the field",
            boards,
            { share: `${places}/${out_of}` },
          ),
    ),
    // Translators: Each is a list of numbers: the steps, lowest awards and fewest entrants.
    t("Steps {steps} · lowest {lowest} · fewest {fewest}", {
      steps: each("step"),
      lowest: each("least"),
      fewest: each("fewest"),
    }),
    t("Levels {percentages}", {
      percentages: HIGHER_LEVELS.map((level) => percentage(scale.levels[level])).join(", "),
    }),
    [
      t("{percent}% of boards", { percent: scale.boards_percent }),
      ROUNDED[scale.rounding],
      scale.point_type,
    ].join(" · "),
  ].join("\n");
}

/** A scale as it is being typed. Each key of `figures` is the server's name for that field. */
export interface TypedScale {
  id: string;
  bands: TypedBand[];
  figures: Record<string, string>;
  rounding: Scale["rounding"];
}

export type TypedBand = Record<"boards" | "places" | "highest", string>;

export function typedFrom(scale: Scale): TypedScale {
  const figures: Record<string, string> = {
    boards_percent: String(scale.boards_percent),
    point_type: scale.point_type,
  };
  for (const group of [...EVENT_FORMS, "levels"] as const) {
    for (const [name, figure] of Object.entries(scale[group])) {
      figures[`${group}.${name}`] = String(figure);
    }
  }
  const bands = scale.bands.map(({ boards, places, out_of, highest }) => ({
    boards: String(boards),
    places: `${places}/${out_of}`,
    highest: String(highest ?? ""),
  }));
  return { id: scale.id, bands, figures, rounding: scale.rounding };
}

function wholeNumber(text: string, field: string): number {
  if (/^\s*\d{1,6}\s*$/.test(text)) return Number(text);
  throw new Problem(t("Enter a whole number."), 422, field);
}

function bandFrom({ boards, places, highest }: TypedBand, index: number): Api["BoardBand"] {
  const at = `bands.${index}`;
  const share = /^\s*(\d{1,3})\s*(?:\/\s*(\d{1,3})|%)\s*$/.exec(places);
  if (!share) throw new Problem(t("Enter a share, such as 1/3 or 40%."), 422, `${at}.places`);
  return {
    boards: wholeNumber(boards, `${at}.boards`),
    places: Number(share[1]),
    out_of: Number(share[2] ?? 100),
    highest: highest.trim() ? wholeNumber(highest, `${at}.highest`) : null,
  };
}

/** Reads what was typed, or throws a `Problem` about the field at fault. */
export function scaleFrom({ id, bands, figures, rounding }: TypedScale): Scale {
  const figure = (name: string) => wholeNumber(figures[name] ?? "", name);
  const steps = (form: string) => ({
    step: figure(`${form}.step`),
    least: figure(`${form}.least`),
    fewest: figure(`${form}.fewest`),
  });
  return {
    id,
    bands: bands.map(bandFrom),
    one_winner: steps("one_winner"),
    two_winners: steps("two_winners"),
    teams: steps("teams"),
    individual: steps("individual"),
    boards_percent: figure("boards_percent"),
    rounding,
    levels: {
      district: figure("levels.district"),
      county: figure("levels.county"),
      regional: figure("levels.regional"),
      national: figure("levels.national"),
    },
    point_type: (figures.point_type ?? "").trim(),
  };
}
