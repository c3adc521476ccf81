/** A competition of the club's own: which sessions, what counts, and who qualifies. */
import { useState } from "preact/hooks";
import { type Api, post } from "../../shared/api";
import { binder, Field } from "../../shared/Form";
import { Action, Check, Choice, Heading, Select } from "../core/Controls";
import { type Choices, EditForm } from "../editing/EditForm";
import { type FieldWords, oneOf } from "../editing/fieldWords";
import { useSaved } from "../core/live";
import { keysOf, WEEKDAYS } from "../core/phrases";
import { go, href } from "../core/route";
import { PATH } from "./paths";
import { PERIOD_WORDS, PeriodFields, wholeNumber } from "./PeriodFields";

type Recipe = Api["VersionedRecipe"];

const WORTHS: Record<Api["Worth"], string> = {
  percent: "Its percentage",
  handicapped: "Its percentage, with a handicap",
  wilsons: "Its Wilsons",
  masterpoints: "Its masterpoints",
  podium: "3, 2, 1 for the first three",
  ruff: "2 for each pair beaten (Ruff)",
  session: "1 for playing",
};
const SUMMINGS: Record<Api["Summing"], string> = {
  average: "Take the average",
  padded: "Average, with 50% for any lacking",
  total: "Add them up",
  decaying: "Add them up, fading with age",
};
const WORDS: FieldWords<Recipe> = {
  name: "Name",
  title_has: "Only with this in the title",
  worth: oneOf("A result is worth", WORTHS),
  best: ["Count only the best", (best) => String(best || "All")],
  summing: oneOf("To combine them", SUMMINGS),
  most_with_one: ["Most with one partner", (most) => String(most || "No limit")],
  fewest_sessions: "Sessions needed",
  fewest_partners: "Partners needed",
};
const USUAL: Recipe = {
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
export function EditCompetition({ stored }: { stored?: Recipe }) {
  const saved = useSaved();
  const [opened] = useState(stored ?? USUAL);
  const recipe = stored ?? opened;
  const removed = Boolean(opened.id) && !stored;
  const [typed, setTyped] = useState({
    ...recipe,
    best: String(recipe.best || ""),
    most_with_one: String(recipe.most_with_one || ""),
    fewest_sessions:
      recipe.fewest_sessions === (recipe.best || 1) ? "" : `${recipe.fewest_sessions}`,
    fewest_partners: recipe.fewest_partners > 1 ? String(recipe.fewest_partners) : "",
  });
  const bind = binder(typed, setTyped);
  const { weekdays, pairs } = typed;
  const submit = async (choices: Choices) => {
    const best = wholeNumber(typed.best, "best", 0);
    await post(PATH, {
      ...choices.addedTo(typed),
      id: stored?.id ?? "",
      best,
      fewest_sessions: wholeNumber(typed.fewest_sessions, "fewest_sessions", best || 1),
      most_with_one: pairs ? 0 : wholeNumber(typed.most_with_one, "most_with_one", 0),
      fewest_partners: pairs ? 1 : wholeNumber(typed.fewest_partners, "fewest_partners", 1),
    });
    saved({ text: `Saved ${typed.name}.` });
    go(href("competitions"));
  };
  const remove = async () => {
    await post(`${PATH}/${recipe.id}/remove`);
    go(href("competitions"));
    saved({ text: `Removed ${recipe.name}.`, undo: () => post(PATH, { ...recipe, id: "" }) });
  };
  const onDay = (day: number, on: boolean) =>
    setTyped({ ...typed, weekdays: on ? [...weekdays, day] : weekdays.filter((d) => d !== day) });
  const buttons = (
    <>
      <button class="primary">{removed ? "Save it as a new competition" : "Save"}</button>
      {stored && <Action run={remove}>Remove this competition</Action>}
    </>
  );
  return (
    <div class="narrow stack">
      <Heading back={[href("competitions"), "Competitions"]}>
        {recipe.name || "A new competition"}
      </Heading>
      <EditForm words={{ ...WORDS, ...PERIOD_WORDS }} submit={submit} buttons={buttons}>
        <Field label="Name" {...bind("name")} />
        <Choice
          label="It is for"
          options={[false, true]}
          value={pairs}
          onChoose={(chosen) => setTyped({ ...typed, pairs: chosen })}
          show={(each) => (each ? "Pairs" : "Players")}
        />
        <h2>Which sessions</h2>
        <PeriodFields value={typed.period} set={(period) => setTyped({ ...typed, period })} />
        <fieldset>
          <legend>Only on these days (tick none for all)</legend>
          <div class="ticks">
            {WEEKDAYS.map((name, day) => (
              <Check
                key={day}
                label={name}
                on={weekdays.includes(day)}
                onChange={(on) => onDay(day, on)}
              />
            ))}
          </div>
        </fieldset>
        <Field label="Only with this in the title (optional)" {...bind("title_has")} />
        <h2>What counts</h2>
        <Select
          label="A result is worth"
          options={keysOf(WORTHS)}
          value={typed.worth}
          onChoose={(worth) => setTyped({ ...typed, worth })}
          show={(each) => WORTHS[each]}
        />
        <Field
          label="Count only the best"
          hint="Leave it empty to count all."
          {...bind("best")}
          digits
        />
        <Select
          label="To combine them"
          options={keysOf(SUMMINGS)}
          value={typed.summing}
          onChoose={(summing) => setTyped({ ...typed, summing })}
          show={(each) => SUMMINGS[each]}
        />
        {!pairs && (
          <Field label="Most with one partner (optional)" {...bind("most_with_one")} digits />
        )}
        <h2>Who qualifies</h2>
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
        {removed && (
          <p class="notice" role="alert">
            Somebody has removed this competition. You can save it again, or go back without saving.
          </p>
        )}
      </EditForm>
    </div>
  );
}
