/** Shows one fixture, and takes its typed result, a walkover or a new date. */
import { Eraser } from "lucide-preact";
import { type Api, asProblem, post, Problem } from "../../shared/api";
import { Field, fieldBinder, Form } from "../../shared/Form";
import { shortDayAndDate } from "../../shared/language/dates";
import { t } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import { ActionButton, Cancel, Choice } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Heading, Subheading } from "../core/Heading";
import { useSaved } from "../core/live";
import { href, navigate } from "../core/route";
import { today } from "../core/wording/times";
import { PlayHere, STATUS_WORDS } from "./FixtureRow";
import {
  type Fixture,
  fixturesOf,
  type League,
  leagueHref,
  requiredDate,
  saveResult,
  teamName,
  wholeNumber,
} from "./leagueBasics";

const CONFLICT = 409;

interface Props {
  league: League;
  fixture: Fixture;
}

export function OneFixture({ league, id }: { league: League; id: string }) {
  const saved = useSaved();
  const [overruling, setOverruling] = useDraft("overruling", false);
  const fixture = fixturesOf(league).find((each) => each.key === id);
  const back: [string, string] = [leagueHref(league, "fixtures"), league.view.name];
  if (!fixture) return <Heading back={back}>{t("That match is not among the fixtures")}</Heading>;
  const { title, result, date, status, link, typed, awaits_play } = fixture;
  const isFromSession = link && !awaits_play;
  const clear = async () => {
    const undo = await saveResult(league.view.id, fixture, {});
    saved({
      text: link ? t("The result is cleared. Its session is kept.") : t("The result is cleared."),
      undo,
    });
    navigate(back[0]);
  };
  const isTyping = !isFromSession || overruling;
  const actions = (awaits_play || link) && (
    <>
      {awaits_play && <PlayHere league={league.view.id} fixture={fixture} />}
      {link && (
        <a
          class={isTyping ? "button" : "button primary"}
          href={status === "in_bin" ? href("bin") : href("sessions", link.session)}
        >
          {status === "in_bin" ? t("Open the bin") : t("Open its session")}
        </a>
      )}
    </>
  );
  const menu = (link || typed) && (
    <ActionButton danger run={clear}>
      <Eraser /> {t("Clear the result")}
    </ActionButton>
  );
  return (
    <div class="stack">
      <Heading back={back} actions={actions} menu={menu}>
        {title}
      </Heading>
      {league.notices.map((each) => (
        <p key={each} class="notice">
          {each}
        </p>
      ))}
      {result && date && (
        <p class="notice good">
          <b>{result}</b>
          <br />
          {shortDayAndDate(date)}
          {link && `. ${t("To correct it, correct its session.")}`}
        </p>
      )}
      {STATUS_WORDS[status] && <p class="notice">{STATUS_WORDS[status]}</p>}
      <div class="columns even">
        {isTyping ? (
          <div class="card">
            <TypedResultForm league={league} fixture={fixture} />
          </div>
        ) : (
          <p>
            <button class="link" onClick={() => setOverruling(true)}>
              {t("Type in a result instead")}
            </button>
          </p>
        )}
        {status !== "done" && <MoveFixture league={league} fixture={fixture} />}
      </div>
    </div>
  );
}

function TypedResultForm({ league, fixture }: Props) {
  const saved = useSaved();
  // The save names the result that the form was opened with, until it has been refused for that.
  const [seen, setSeen] = useDraft<Fixture | null>("result seen", fixture);
  const { typed, due } = fixture;
  const { knock_out, id } = league.view;
  const [home = "", away = ""] = fixture.teams.map((each) => teamName(league, each));
  const [walkover, setWalkover] = useDraft<Api["Walkover"] | null>(
    "walkover",
    typed?.walkover ?? null,
  );
  const scored = typed?.walkover ? undefined : typed;
  const [text, setText] = useDraft("result", {
    date: typed?.date ?? (due && due < today().date ? due : today().date),
    home_imps: String(scored?.imps[0] ?? ""),
    away_imps: String(scored?.imps[1] ?? ""),
    home_extra_imps: String(scored?.extra_imps?.[0] ?? ""),
    away_extra_imps: String(scored?.extra_imps?.[1] ?? ""),
    boards: String(scored?.boards ?? league.settings.boards),
  });
  const bind = fieldBinder(text, setText);
  const number = (name: keyof typeof text) => wholeNumber(text[name], name);
  const isTied =
    knock_out && text.home_imps.trim() !== "" && Number(text.home_imps) === Number(text.away_imps);
  const submit = async () => {
    const date = requiredDate(text.date, "date");
    if (date > today().date) throw new Problem(t("That day has not come yet."), 422, "date");
    const result: Api["TypedResult"] = { date, imps: [0, 0], walkover };
    if (!walkover) {
      result.imps = [number("home_imps"), number("away_imps")];
      result.boards = number("boards");
      if (isTied && text.home_extra_imps + text.away_extra_imps)
        result.extra_imps = [number("home_extra_imps"), number("away_extra_imps")];
    }
    try {
      const undo = await saveResult(id, seen ?? fixture, { typed: result });
      saved({ text: t("The result of {match} is saved.", { match: fixture.title }), undo });
      navigate(leagueHref(league, "fixtures"));
    } catch (error) {
      if (asProblem(error).status === CONFLICT) setSeen(null);
      throw error;
    }
  };
  const outcomes = {
    home: t("Walkover to {team}", { team: home }),
    away: t("Walkover to {team}", { team: away }),
    neither: t("Not played, and lost by both"),
  };
  const save = (
    <>
      <button class="primary">{t("Save the result")}</button>
      <Cancel to={leagueHref(league, "fixtures")} />
    </>
  );
  return (
    <Form attempt={useAttempt()} submit={submit} buttons={save}>
      <Choice
        label={t("Type in the result")}
        look="long"
        options={
          knock_out
            ? ([null, "home", "away"] as const)
            : ([null, "home", "away", "neither"] as const)
        }
        value={walkover}
        onChoose={setWalkover}
        show={(each) => (
          <span class="match-outcome">{each ? outcomes[each] : t("It was played")}</span>
        )}
      />
      {!walkover && (
        <div class="pair-of-fields">
          <Field label={t("IMPs to {team}", { team: home })} digits {...bind("home_imps")} />
          <Field label={t("IMPs to {team}", { team: away })} digits {...bind("away_imps")} />
        </div>
      )}
      {!walkover && isTied && (
        <div class="pair-of-fields">
          <Field
            label={t("Extra boards: {team}", { team: home })}
            digits
            {...bind("home_extra_imps")}
          />
          <Field
            label={t("Extra boards: {team}", { team: away })}
            digits
            {...bind("away_extra_imps")}
          />
        </div>
      )}
      <div class="pair-of-fields">
        <Field label={walkover ? t("Given on") : t("Played on")} type="date" {...bind("date")} />
        {!walkover && <Field label={t("Boards played")} digits {...bind("boards")} />}
      </div>
    </Form>
  );
}

function MoveFixture({ league, fixture }: Props) {
  const saved = useSaved();
  const [due, setDue] = useDraft("due", fixture.due ?? "");
  const move = (to: string | null) =>
    post(
      "/console/leagues/{league}/fixtures/{fixture}/date",
      { due: to },
      { league: league.view.id, fixture: fixture.key },
    );
  const submit = async () => {
    await move(due || null);
    saved({ text: t("The date is saved."), undo: () => move(fixture.due) });
    navigate(leagueHref(league, "fixtures"));
  };
  return (
    <div class="card stack">
      <Subheading>{t("Its date")}</Subheading>
      <Form
        minor
        attempt={useAttempt()}
        submit={submit}
        buttons={<button>{t("Move the match")}</button>}
      >
        <Field label={t("To be played on")} type="date" name="due" value={due} onInput={setDue} />
      </Form>
    </div>
  );
}
