/** The forms that make a league or a knock-out, and that change its settings. */
import { type Api, post } from "../../shared/api";
import { Field, fieldBinder, Form } from "../../shared/Form";
import { t, tContext, tPlural } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import { Cancel, Choice, Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Heading, Subheading } from "../core/Heading";
import { useSaved } from "../core/live";
import { keysOf, range } from "../core/wording/phrases";
import { percentage } from "../core/wording/punctuation";
import { href, navigate } from "../core/route";
import { today } from "../core/wording/times";
import { type ConflictChoices, EditForm } from "../editing/EditForm";
import { type FieldWords, optionWords } from "../editing/fieldWords";
import { type League, leagueHref, requiredDate } from "./leagueBasics";

type Settings = Api["VersionedLeagueSettings"];

const POINTS: Record<Api["LeaguePoints"], string> = {
  discrete: t("Victory points: WBF discrete"),
  continuous: t("Victory points: WBF continuous"),
  own: t("Victory points: our own table"),
  win_draw_loss: t("Win, draw and loss"),
};
const LEVEL_TEAMS: Record<Api["LevelTeams"], string> = {
  matches_between: t("The matches between them"),
  imp_difference: t("IMP difference"),
};
const WORDS = {
  name: t("Name"),
  starts: t("The season starts on"),
  boards: t("Boards in a match"),
  match_award: t("Masterpoints for a match won here"),
  meetings: t("Teams meet each other"),
  points: optionWords(t("League points"), POINTS),
  vp_table: t("Victory point table"),
  win_points: t("Points for a win"),
  // Translators: A draw here is a match that neither team wins.
  draw_points: t("Points for a draw"),
  draw_margin: t("A draw is a margin of up to"),
  walkover_percent: t("A walkover earns"),
  // Translators: Teams that have the same number of points.
  level_teams: optionWords(t("Level teams are ordered first by"), LEVEL_TEAMS),
} satisfies FieldWords<Settings>;
/** A head-to-head movement can play exactly these numbers of boards. */
const MATCH_LENGTHS = [...range(3, 16).map((half) => 2 * half), 36, 40, 48];
const USUAL_SETTINGS = {
  name: "",
  boards: 24,
  match_award: 0,
  meetings: 1,
  points: "discrete",
  vp_table: "",
  win_points: 2,
  draw_points: 1,
  draw_margin: 0,
  walkover_percent: 60,
  level_teams: "matches_between",
} as const;

export function NewLeague({ knockOut }: { knockOut: boolean }) {
  const saved = useSaved();
  const [settings, setSettings] = useDraft<Settings>("settings", {
    ...USUAL_SETTINGS,
    starts: today().date,
  });
  const submit = async () => {
    requiredDate(settings.starts, "starts");
    const { id } = await post("/console/leagues", { settings, knock_out: knockOut });
    saved();
    navigate(href("leagues", id, "teams"));
  };
  const next = (
    <>
      <button class="primary">{t("Go on to the teams")}</button>
      <Cancel to={href("leagues")} />
    </>
  );
  return (
    <div class="stack">
      <Heading back={[href("leagues"), t("Leagues and knock-outs")]}>
        {knockOut ? t("Make a knock-out") : t("Make a league")}
      </Heading>
      <Form attempt={useAttempt()} submit={submit} buttons={next}>
        <SettingsFields value={settings} set={setSettings} knockOut={knockOut} isNew />
      </Form>
    </div>
  );
}

export function ChangeLeague({ league }: { league: League }) {
  const saved = useSaved();
  const [settings, setSettings] = useDraft("settings", league.settings);
  const { id, knock_out } = league.view;
  const submit = async (choices: ConflictChoices) => {
    requiredDate(settings.starts, "starts");
    await post("/console/leagues/{league}/settings", choices.addedTo(settings), { league: id });
    saved({ text: t("The settings are saved.") });
    navigate(leagueHref(league));
  };
  const buttons = (
    <>
      <button class="primary">{t("Save")}</button>
      <Cancel to={leagueHref(league)} />
    </>
  );
  return (
    <EditForm words={WORDS} submit={submit} buttons={buttons}>
      <SettingsFields value={settings} set={setSettings} knockOut={knock_out} />
    </EditForm>
  );
}

interface FieldsProps {
  value: Settings;
  set: (value: Settings) => void;
  knockOut: boolean;
  isNew?: boolean;
}

type NumberName = {
  [Name in keyof typeof WORDS]: Settings[Name] extends number ? Name : never;
}[keyof typeof WORDS];

function SettingsFields({ value, set, knockOut, isNew }: FieldsProps) {
  const bind = fieldBinder(value, set);
  const year = today().date.slice(0, 4);
  const number = (name: NumberName, options: number[]) => ({
    label: WORDS[name],
    options: options.includes(value[name]) ? options : [value[name], ...options],
    value: value[name],
    onChoose: (chosen: number) => set({ ...value, [name]: chosen }),
  });
  const leaguePoints = (
    <section class="card stack">
      <Subheading>{tContext("of a league", "The table")}</Subheading>
      <Select
        label={WORDS.points[0]}
        options={keysOf(POINTS)}
        value={value.points}
        onChoose={(points) => set({ ...value, points })}
        show={(each) => POINTS[each]}
      />
      {value.points === "own" && (
        <Field
          label={WORDS.vp_table}
          hint={t(
            "The most IMPs for a draw, then for each VP more. 0 2 4 7 10 is a 10–0 scale, in which 11 IMPs or more takes all ten.",
          )}
          {...bind("vp_table")}
        />
      )}
      {value.points === "win_draw_loss" ? (
        <>
          <div class="pair-of-fields">
            <Select {...number("win_points", range(1, 20))} />
            <Select {...number("draw_points", range(0, value.win_points))} />
          </div>
          <Select
            {...number("draw_margin", range(0, 30))}
            show={(imps) => tPlural("{count} IMP", "{count} IMPs", imps)}
          />
        </>
      ) : (
        <Select
          {...number(
            "walkover_percent",
            range(10, 20).map((vps) => 5 * vps),
          )}
          show={(percent) =>
            value.points === "own"
              ? percentage(percent)
              : t("{points} VPs of 20", { points: percent / 5 })
          }
        />
      )}
      <Select
        label={WORDS.level_teams[0]}
        options={keysOf(LEVEL_TEAMS)}
        value={value.level_teams}
        onChoose={(level_teams) => set({ ...value, level_teams })}
        show={(each) => LEVEL_TEAMS[each]}
      />
    </section>
  );
  return (
    <div class="columns even">
      <section class="card stack">
        <Subheading>{t("The season")}</Subheading>
        <Field
          label={WORDS.name}
          hint={
            knockOut
              ? t("Such as Challenge Cup {year}.", { year })
              : t("Such as Winter League {year}.", { year })
          }
          {...bind("name")}
          focus={isNew}
        />
        <Field label={WORDS.starts} type="date" {...bind("starts")} />
        <Select {...number("boards", MATCH_LENGTHS)} />
        {!knockOut && (
          <Choice
            {...number("meetings", [1, 2])}
            show={(times) => (times === 1 ? t("Once") : t("Twice"))}
          />
        )}
        <Select
          {...number("match_award", [...range(0, 50), ...range(11, 40).map((fives) => 5 * fives)])}
          show={(points) => points || t("None")}
        />
      </section>
      {!knockOut && leaguePoints}
    </div>
  );
}
