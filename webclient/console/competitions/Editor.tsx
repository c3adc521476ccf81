/** A competition of the club's own: which sessions, what counts, and who qualifies. */
import { useState } from "preact/hooks";
import { type Api, post } from "../../shared/api";
import { binder, Field, Form } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { Action, Check, Choice, Heading, Select } from "../Controls";
import { useSaved } from "../live";
import { keysOf, WEEKDAYS } from "../phrases";
import { go, href } from "../route";
import { PATH } from "./paths";
import { PeriodFields, wholeNumber } from "./PeriodFields";

type Recipe = Api["Recipe"];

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

export function EditCompetition({ recipe = USUAL }: { recipe?: Recipe }) {
  const saved = useSaved();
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
  const submit = async () => {
    const best = wholeNumber(typed.best, "best", 0);
    await post(PATH, {
      ...typed,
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
      <button class="primary">Save</button>
      {recipe.id && <Action run={remove}>Remove this competition</Action>}
    </>
  );
  return (
    <div class="narrow stack">
      <Heading back={[href("competitions"), "Competitions"]}>
        {recipe.name || "A new competition"}
      </Heading>
      <Form attempt={useAttempt()} submit={submit} buttons={buttons}>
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
      </Form>
    </div>
  );
}
