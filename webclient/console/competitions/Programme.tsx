/** How the club runs the standard ladders. */
import { useState } from "preact/hooks";
import { type Api, post } from "../../shared/api";
import { binder, Field, Form } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { Check, Heading } from "../Controls";
import { useSaved } from "../live";
import { go, href } from "../route";
import { PATH } from "./paths";
import { PeriodFields, wholeNumber } from "./PeriodFields";

export function Programme({ chosen }: { chosen: Api["Programme"] }) {
  const saved = useSaved();
  const [typed, setTyped] = useState({
    ...chosen,
    best: String(chosen.best),
    decay_days: String(chosen.decay_days || ""),
  });
  const bind = binder(typed, setTyped);
  const submit = async () => {
    await post(`${PATH}/programme`, {
      ...typed,
      best: wholeNumber(typed.best, "best", 0),
      decay_days: wholeNumber(typed.decay_days, "decay_days", 0),
    });
    saved({ text: "Saved." });
    go(href("competitions"));
  };
  return (
    <div class="narrow stack">
      <Heading back={[href("competitions"), "Competitions"]}>The standard ladders</Heading>
      <Form attempt={useAttempt()} submit={submit} buttons={<button class="primary">Save</button>}>
        <PeriodFields value={typed.period} set={(period) => setTyped({ ...typed, period })} />
        <p class="quiet">Gray and Most improved always go by the calendar year.</p>
        <Field label="Best percentages that count" {...bind("best")} digits />
        <Field
          label="Days for an award to lose a point"
          hint="On the leading player ladders. Leave it empty for a point at each session."
          {...bind("decay_days")}
          digits
        />
        <Check
          label="List inactive members too"
          hint="As leading players, and in the charts and results by partner."
          on={typed.list_inactive}
          onChange={(list_inactive) => setTyped({ ...typed, list_inactive })}
        />
        <Check
          label="Count teams, Swiss and individual events"
          hint="In every competition. Teams and Swiss have places and masterpoints, but no percentages."
          on={typed.other_contests}
          onChange={(other_contests) => setTyped({ ...typed, other_contests })}
        />
      </Form>
    </div>
  );
}
