/** Edits one of the club's own competitions: its sessions, what counts, and who qualifies. */
import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { type Api, post } from "../../shared/api";
import { fieldBinder, Field } from "../../shared/Form";
import { t } from "../../shared/language/translate";
import { ActionButton, Cancel, Checkbox, Choice, Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Heading, Subheading } from "../core/Heading";
import { type ConflictChoices, EditForm } from "../editing/EditForm";
import { type FieldWords, optionWords } from "../editing/fieldWords";
import { useSaved } from "../core/live";
import { keysOf, WEEKDAYS } from "../core/wording/phrases";
import { navigate, href } from "../core/route";
import { NightsLeftOut } from "../nights/NightsLeftOut";
import { PERIOD_WORDS, PeriodFields, parseWholeNumber } from "./PeriodFields";

type CompetitionRules = Api["VersionedRecipe"];

const RESULT_VALUES: Record<Api["ResultValue"], string> = {
  percent: t("Its percentage"),
  handicapped: t("Its percentage, with a handicap"),
  // Translators: Wilsons are points for the top third of a session, named after a person.
  wilsons: t("Its Wilsons"),
  masterpoints: t("Its masterpoints"),
  podium: t("3, 2, 1 for the first three"),
  // Translators: Ruff is the name of this way of counting, and is not translated.
  ruff: t("2 for each pair beaten (Ruff)"),
  session: t("1 for playing"),
};
const COMBINING_METHODS: Record<Api["Summing"], string> = {
  average: t("Take the average"),
  padded: t("Average, with 50% for any lacking"),
  total: t("Add them up"),
  decaying: t("Add them up, fading with age"),
};
const WORDS: FieldWords<CompetitionRules> = {
  name: t("Name"),
  title_has: t("Only with this in the title"),
  worth: optionWords(t("A result is worth"), RESULT_VALUES),
  best: [t("Count only the best"), (best) => String(best || t("All"))],
  summing: optionWords(t("To combine them"), COMBINING_METHODS),
  most_with_one: [t("Most with one partner"), (most) => String(most || t("No limit"))],
  fewest_sessions: t("Sessions needed"),
  fewest_partners: t("Partners needed"),
};
const NEW_COMPETITION: CompetitionRules = {
  id: "",
  name: "",
  period: { span: "year", first_month: 9, last_month: 4 },
  weekdays: [],
  title_has: "",
  pairs: false,
  worth: "percent",
  summing: "average",
  best: 0,
  most_with_one: 0,
  fewest_sessions: 1,
  fewest_partners: 1,
};

/** `stored` is missing for a new competition, and goes missing if somebody removes this one. */
export function CompetitionEditor({ stored }: { stored?: CompetitionRules }) {
  const saved = useSaved();
  const [opened] = useState(stored ?? NEW_COMPETITION);
  const recipe = stored ?? opened;
  const removed = Boolean(opened.id) && !stored;
  const [typed, setTyped] = useDraft("competition", {
    ...recipe,
    best: String(recipe.best || ""),
    most_with_one: String(recipe.most_with_one || ""),
    fewest_sessions:
      recipe.fewest_sessions === (recipe.best || 1) ? "" : `${recipe.fewest_sessions}`,
    fewest_partners: recipe.fewest_partners > 1 ? String(recipe.fewest_partners) : "",
  });
  const bind = fieldBinder(typed, setTyped);
  const { weekdays, pairs } = typed;
  const submit = async (choices: ConflictChoices) => {
    const best = parseWholeNumber(typed.best, "best", 0);
    await post("/console/competitions", {
      ...choices.addedTo(typed),
      id: stored?.id ?? "",
      best,
      fewest_sessions: parseWholeNumber(typed.fewest_sessions, "fewest_sessions", best || 1),
      most_with_one: pairs ? 0 : parseWholeNumber(typed.most_with_one, "most_with_one", 0),
      fewest_partners: pairs ? 1 : parseWholeNumber(typed.fewest_partners, "fewest_partners", 1),
    });
    saved({ text: t("Saved {name}.", { name: typed.name }) });
    navigate(href("competitions"));
  };
  const remove = async () => {
    await post("/console/competitions/{competition}/remove", null, { competition: recipe.id });
    navigate(href("competitions"));
    saved({
      text: t("Removed {name}.", { name: recipe.name }),
      undo: () => post("/console/competitions/restore", recipe),
    });
  };
  const onDay = (day: number, on: boolean) =>
    setTyped({ ...typed, weekdays: on ? [...weekdays, day] : weekdays.filter((d) => d !== day) });
  const buttons = (
    <>
      <button class="primary">{removed ? t("Save it as a new competition") : t("Save")}</button>
      <Cancel to={href("competitions")} />
    </>
  );
  const menu = stored && (
    <ActionButton danger run={remove}>
      <Trash2 /> {t("Remove this competition")}
    </ActionButton>
  );
  return (
    <div class="stack">
      <Heading back={[href("competitions"), t("Competitions")]} menu={menu}>
        {recipe.name || t("A new competition")}
      </Heading>
      <EditForm words={{ ...WORDS, ...PERIOD_WORDS }} submit={submit} buttons={buttons}>
        <div class="columns even">
          <div class="stack">
            <section class="card stack">
              <Field label={t("Name")} {...bind("name")} focus={!recipe.id} />
              <Choice
                label={t("It is for")}
                options={[false, true]}
                value={pairs}
                onChoose={(chosen) => setTyped({ ...typed, pairs: chosen })}
                show={(each) => (each ? t("Pairs") : t("Players"))}
              />
            </section>
            <section class="card stack">
              <Subheading>{t("Which sessions")}</Subheading>
              <PeriodFields value={typed.period} set={(period) => setTyped({ ...typed, period })} />
              <fieldset>
                <legend>{t("Only on these days (tick none for all)")}</legend>
                <div class="ticks">
                  {WEEKDAYS.map((name, day) => (
                    <Checkbox
                      key={day}
                      label={name}
                      on={weekdays.includes(day)}
                      onChange={(on) => onDay(day, on)}
                    />
                  ))}
                </div>
              </fieldset>
              <Field label={t("Only with this in the title (optional)")} {...bind("title_has")} />
              <NightsLeftOut competition={recipe.id} />
            </section>
          </div>
          <div class="stack">
            <section class="card stack">
              <Subheading>{t("What counts")}</Subheading>
              <Select
                label={t("A result is worth")}
                options={keysOf(RESULT_VALUES)}
                value={typed.worth}
                onChoose={(worth) => setTyped({ ...typed, worth })}
                show={(each) => RESULT_VALUES[each]}
              />
              <Field
                label={t("Count only the best")}
                hint={t("Leave it empty to count all.")}
                {...bind("best")}
                digits
              />
              <Select
                label={t("To combine them")}
                options={keysOf(COMBINING_METHODS)}
                value={typed.summing}
                onChoose={(summing) => setTyped({ ...typed, summing })}
                show={(each) => COMBINING_METHODS[each]}
              />
              {!pairs && (
                <Field
                  label={t("Most with one partner (optional)")}
                  {...bind("most_with_one")}
                  digits
                />
              )}
            </section>
            <section class="card stack">
              <Subheading>{t("Who qualifies")}</Subheading>
              <Field
                label={t("Sessions needed")}
                hint={t("If empty, as many as the best that count.")}
                {...bind("fewest_sessions")}
                digits
              />
              {!pairs && (
                <Field
                  label={t("Partners needed (optional)")}
                  hint={t("Among the results that count.")}
                  {...bind("fewest_partners")}
                  digits
                />
              )}
            </section>
          </div>
        </div>
        {removed && (
          <p class="notice" role="alert">
            {t(
              "Somebody has removed this competition. You can save it again, or go back without saving.",
            )}
          </p>
        )}
      </EditForm>
    </div>
  );
}
