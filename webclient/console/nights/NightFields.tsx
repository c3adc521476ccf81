/** The fields for when a kind of night is held, its masterpoints, and its competitions. */
import { type Api, apiUrl } from "../../shared/api";
import { weekdayName } from "../../shared/language/dates";
import { tRich } from "../../shared/language/rich";
import { t, tContext } from "../../shared/language/translate";
import { Checkbox, Select } from "../core/Controls";
import { Fetch } from "../core/live";
import { keysOf, WEEKDAYS } from "../core/wording/phrases";
import { href } from "../core/route";
import { UmsCodeField } from "../masterpoints/MasterpointFields";
import { everyScale, levelInWords, LEVELS, needsUmsCode } from "../masterpoints/scales";
import type { SettingsView } from "../settings/SettingsForm";
import { TIMES, WEEKS } from "./whenHeld";

type Night = Api["RegularNight"];

interface Props {
  night: Night;
  change: (part: Partial<Night>) => void;
}

const withOrWithout = <T,>(list: T[], item: T, on: boolean) => [
  ...list.filter((each) => each !== item),
  ...(on ? [item] : []),
];

export function WhenFields({ night, change }: Props) {
  return (
    <>
      <div class="pair-of-fields">
        <Select
          label={t("Day")}
          options={[...WEEKDAYS.keys(), null]}
          value={night.occasional ? null : night.weekday}
          onChoose={(day) => change({ weekday: day ?? night.weekday, occasional: day === null })}
          show={(day) => (day === null ? t("No fixed day") : WEEKDAYS[day])}
        />
        {!night.occasional && (
          <Select
            label={t("Time of day")}
            options={keysOf(TIMES)}
            value={night.time_of_day}
            onChoose={(time_of_day) => change({ time_of_day })}
            show={(time) => TIMES[time]}
          />
        )}
      </div>
      {!night.occasional && (
        <fieldset>
          <legend>
            {t("Which {weekday}s of the month (tick none for all)", {
              weekday: weekdayName(night.weekday),
            })}
          </legend>
          <div class="night-weeks">
            {WEEKS.map(([week, name]) => (
              <Checkbox
                key={week}
                label={name}
                on={night.weeks.includes(week)}
                onChange={(on) => change({ weeks: withOrWithout(night.weeks, week, on) })}
              />
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}

/** Choosing one of these UMS codes switches off what the code rules out. */
const RULES_OF_CODE: Record<string, Partial<Night["rules"]> | undefined> = {
  "11": { masterpoints: false, graded: false },
  "12": { graded: false },
};

const usually = (choice: string) => t("The club’s usual ({choice})", { choice });

export function ScaleAndCodeFields({ night, change, view }: Props & { view: SettingsView }) {
  const usual = view.settings.conventions;
  const withId = (id?: string) => everyScale(view).find((each) => each.scale.id === id);
  const usualScale = withId(usual.masterpoint_scale?.id);
  const scale = (night.scale_id ? withId(night.scale_id) : usualScale)?.scale;
  return (
    <>
      {night.rules.masterpoints && (
        <Select
          label={t("Masterpoint scale")}
          options={[null, ...everyScale(view).map((each) => each.scale.id)]}
          value={night.scale_id ?? null}
          onChoose={(scale_id) => change({ scale_id })}
          show={(id) =>
            id
              ? withId(id)?.name
              : usualScale
                ? usually(usualScale.name)
                : t("The club’s usual (none)")
          }
        />
      )}
      {night.rules.masterpoints && scale && (
        <Select
          label={tContext("of masterpoints", "Level")}
          options={[null, ...keysOf(LEVELS)]}
          value={night.level ?? null}
          onChoose={(level) => change({ level })}
          show={(level) => (level ? levelInWords(level, scale) : usually(LEVELS[usual.scale]))}
        />
      )}
      {needsUmsCode(view, scale) && (
        <UmsCodeField
          value={night.ums_code ?? null}
          set={(ums_code) =>
            change({ ums_code, rules: { ...night.rules, ...RULES_OF_CODE[ums_code ?? ""] } })
          }
          usual={usual.ums_code}
        />
      )}
    </>
  );
}

/** Whether a kind of night counts for one of the club's own competitions, as the server has it. */
export const countsFor = (night: Night, competition: string) =>
  !night.left_out_of.includes(competition) &&
  (night.in_ladders || night.counts_for.includes(competition));

export function CompetitionFields({ night, change }: Props) {
  const choose = (id: string, on: boolean) =>
    change({
      counts_for: withOrWithout(night.counts_for, id, on),
      left_out_of: withOrWithout(night.left_out_of, id, !on),
    });
  return (
    <Fetch url={apiUrl("/console/competitions")}>
      {({ own, programme }) => (
        <fieldset>
          <legend>{t("It counts for")}</legend>
          <Checkbox
            label={t("The standard competitions")}
            hint={t("A competition that you make later follows this tick.")}
            on={night.in_ladders}
            onChange={(in_ladders) => change({ in_ladders })}
          />
          {own.map(({ recipe: { id, name } }) => (
            <Checkbox
              key={id}
              label={name}
              on={countsFor(night, id)}
              onChange={(on) => choose(id, on)}
            />
          ))}
          <p class="quiet">{t("This goes for its past sessions too.")}</p>
          {night.rules.contest !== "pairs" && !programme.other_contests && (
            <p class="notice">
              {tRich(
                "At present only ordinary pairs count. Change that under <link>Competitions</link>.",
                { link: (text) => <a href={href("competitions")}>{text}</a> },
              )}
            </p>
          )}
        </fieldset>
      )}
    </Fetch>
  );
}
