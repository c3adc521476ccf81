/** Edits one of the club's own competitions: its sessions, what counts, and who qualifies. */
import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { type Api, post } from "../../shared/api";
import { fieldBinder, Field } from "../../shared/Form";
import { ActionButton, Cancel, Checkbox, Choice, Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Heading, Subheading } from "../core/Heading";
import { type ConflictChoices, EditForm } from "../editing/EditForm";
import { type FieldWords, optionWords } from "../editing/fieldWords";
import { useSaved } from "../core/live";
import { keysOf, WEEKDAYS } from "../core/phrases";
import { navigate, href } from "../core/route";
import { NightsLeftOut } from "../nights/NightsLeftOut";
import { PERIOD_WORDS, PeriodFields, parseWholeNumber } from "./PeriodFields";

type CompetitionRules = Api["VersionedRecipe"];

const RESULT_VALUES: Record<Api["ResultValue"], string> = {
  percent: "Its percentage",
  handicapped: "Its percentage, with a handicap",
  wilsons: "Its Wilsons",
  masterpoints: "Its masterpoints",
  podium: "3, 2, 1 for the first three",
  ruff: "2 for each pair beaten (Ruff)",
  session: "1 for playing",
};
const COMBINING_METHODS: Record<Api["Summing"], string> = {
  average: "Take the average",
  padded: "Average, with 50% for any lacking",
  total: "Add them up",
  decaying: "Add them up, fading with age",
};
const WORDS: FieldWords<CompetitionRules> = {
  name: "Name",
  title_has: "Only with this in the title",
  worth: optionWords("A result is worth", RESULT_VALUES),
  best: ["Count only the best", (best) => String(best || "All")],
  summing: optionWords("To combine them", COMBINING_METHODS),
  most_with_one: ["Most with one partner", (most) => String(most || "No limit")],
  fewest_sessions: "Sessions needed",
  fewest_partners: "Partners needed",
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
    saved({ text: `Saved ${typed.name}.` });
    navigate(href("competitions"));
  };
  const remove = async () => {
    await post("/console/competitions/{competition}/remove", null, { competition: recipe.id });
    navigate(href("competitions"));
    saved({
      text: `Removed ${recipe.name}.`,
      undo: () => post("/console/competitions/restore", recipe),
    });
  };
  const onDay = (day: number, on: boolean) =>
    setTyped({ ...typed, weekdays: on ? [...weekdays, day] : weekdays.filter((d) => d !== day) });
  const buttons = (
    <>
      <button class="primary">{removed ? "Save it as a new competition" : "Save"}</button>
      <Cancel to={href("competitions")} />
    </>
  );
  const menu = stored && (
    <ActionButton danger run={remove}>
      <Trash2 /> Remove this competition
    </ActionButton>
  );
  return (
    <div class="stack">
      <Heading back={[href("competitions"), "Competitions"]} menu={menu}>
        {recipe.name || "A new competition"}
      </Heading>
      <EditForm words={{ ...WORDS, ...PERIOD_WORDS }} submit={submit} buttons={buttons}>
        <div class="columns even">
          <div class="stack">
            <section class="card stack">
              <Field label="Name" {...bind("name")} focus={!recipe.id} />
              <Choice
                label="It is for"
                options={[false, true]}
                value={pairs}
                onChoose={(chosen) => setTyped({ ...typed, pairs: chosen })}
                show={(each) => (each ? "Pairs" : "Players")}
              />
            </section>
            <section class="card stack">
              <Subheading>Which sessions</Subheading>
              <PeriodFields value={typed.period} set={(period) => setTyped({ ...typed, period })} />
              <fieldset>
                <legend>Only on these days (tick none for all)</legend>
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
              <Field label="Only with this in the title (optional)" {...bind("title_has")} />
              <NightsLeftOut competition={recipe.id} />
            </section>
          </div>
          <div class="stack">
            <section class="card stack">
              <Subheading>What counts</Subheading>
              <Select
                label="A result is worth"
                options={keysOf(RESULT_VALUES)}
                value={typed.worth}
                onChoose={(worth) => setTyped({ ...typed, worth })}
                show={(each) => RESULT_VALUES[each]}
              />
              <Field
                label="Count only the best"
                hint="Leave it empty to count all."
                {...bind("best")}
                digits
              />
              <Select
                label="To combine them"
                options={keysOf(COMBINING_METHODS)}
                value={typed.summing}
                onChoose={(summing) => setTyped({ ...typed, summing })}
                show={(each) => COMBINING_METHODS[each]}
              />
              {!pairs && (
                <Field label="Most with one partner (optional)" {...bind("most_with_one")} digits />
              )}
            </section>
            <section class="card stack">
              <Subheading>Who qualifies</Subheading>
              <Field
                label="Sessions needed"
                hint="If empty, as many as the best that count."
                {...bind("fewest_sessions")}
                digits
              />
              {!pairs && (
                <Field
                  label="Partners needed (optional)"
                  hint="Among the results that count."
                  {...bind("fewest_partners")}
                  digits
                />
              )}
            </section>
          </div>
        </div>
        {removed && (
          <p class="notice" role="alert">
            Somebody has removed this competition. You can save it again, or go back without saving.
          </p>
        )}
      </EditForm>
    </div>
  );
}
