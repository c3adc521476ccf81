/** Gives a league's team a penalty, and withdraws it or brings it back. */
import { type Api, post } from "../../shared/api";
import { Field, fieldBinder, Form } from "../../shared/Form";
import { shortDayAndDate } from "../../shared/language/dates";
import { localFigure, t } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import { ActionButton, Choice } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { useSavedKeepingDraft } from "../core/live";
import { parseDecimal } from "../core/wording/phrases";
import { today } from "../core/wording/times";
import { fixturesOf, type League } from "./leagueBasics";

interface Props {
  league: League;
  team: Api["ConsoleTeam"];
}

const NO_PENALTY = { points: "", reason: "" };

export function TeamPenalties({ league, team }: Props) {
  const saved = useSavedKeepingDraft();
  const [typed = NO_PENALTY, setTyped] = useDraft<typeof NO_PENALTY | undefined>(
    "penalty",
    undefined,
  );
  const bind = fieldBinder(typed, setTyped);
  const { id, points_heading } = league.view;
  const given = league.penalties.filter((each) => each.team === team.id);
  const add = (penalty: Api["LeaguePenaltyRequest"]) =>
    post("/console/leagues/{league}/penalties", penalty, { league: id });
  const remove = (penalty: string) =>
    post("/console/leagues/{league}/penalties/{penalty}/remove", null, { league: id, penalty });
  const submit = async () => {
    const points = Math.abs(parseDecimal(typed.points, "points"));
    const made = await add({ team: team.id, points, reason: typed.reason, date: today().date });
    setTyped(undefined);
    saved({ text: t("The penalty is in the table."), undo: () => remove(made.id) });
  };
  const takeBack = async (penalty: Api["LeaguePenalty"]) => {
    await remove(penalty.id);
    saved({ text: t("The penalty is taken back."), undo: () => add(penalty) });
  };
  return (
    <section class="card">
      {given.map((each) => (
        <div key={each.id} class="league-row">
          <span>
            <b>−{localFigure(each.points)}</b> {each.reason}
          </span>
          <ActionButton run={() => takeBack(each)}>{t("Take back")}</ActionButton>
        </div>
      ))}
      <details open={typed !== NO_PENALTY || undefined}>
        <summary>
          <u>{t("Give a penalty")}</u>
        </summary>
        <Form
          minor
          attempt={useAttempt()}
          submit={submit}
          buttons={<button>{t("Give the penalty")}</button>}
        >
          {/* Translators: {unit} is "VPs" or "Points". */}
          <Field label={t("{unit} to take away", { unit: points_heading })} {...bind("points")} />
          <Field
            label={t("Reason")}
            hint={t("It is published under the table.")}
            {...bind("reason")}
          />
        </Form>
      </details>
    </section>
  );
}

export function TeamWithdrawal({ league, team }: Props) {
  const saved = useSavedKeepingDraft();
  const own = fixturesOf(league).filter((each) => each.teams.includes(team.id));
  const played = own.filter((each) => each.status === "done" && !each.typed?.walkover).length;
  const [chosen, setChosen] = useDraft<boolean | undefined>("results stand", undefined);
  const results_stand = chosen ?? 2 * played >= own.length;
  const save = async (withdrawal: Api["TeamWithdrawal"] | null, text: string) => {
    const send = (sent: typeof withdrawal) =>
      post(
        "/console/leagues/{league}/teams/{team}/withdrawal",
        { withdrawal: sent },
        { league: league.view.id, team: team.id },
      );
    await send(withdrawal);
    setChosen(undefined);
    saved({ text, undo: () => send(team.withdrawal) });
  };
  if (team.withdrawal) {
    return (
      <section class="card stack">
        <p>{t("They withdrew on {date}.", { date: shortDayAndDate(team.withdrawal.date) })}</p>
        <ActionButton run={() => save(null, t("The team is back."))}>
          {t("Bring them back")}
        </ActionButton>
      </section>
    );
  }
  const withdraw = () => save({ date: today().date, results_stand }, t("The team has withdrawn."));
  return (
    <section class="card">
      <details>
        <summary>
          <u>{t("They are withdrawing")}</u>
        </summary>
        <div class="stack">
          <Choice
            // Translators: The team has played that many of its matches.
            label={t("They have played {played} of {total}. What becomes of their matches?", {
              played,
              total: own.length,
            })}
            look="cards"
            options={[false, true]}
            value={results_stand}
            onChoose={setChosen}
            show={(stand) =>
              stand ? t("Results stand, and the rest are walkovers") : t("None counts")
            }
          />
          <ActionButton danger run={withdraw}>
            {t("Withdraw the team")}
          </ActionButton>
        </div>
      </details>
    </section>
  );
}
