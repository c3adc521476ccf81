/** Shows one fixture in a list, with the button that starts its session. */
import { type Api, apiUrl, get, post } from "../../shared/api";
import { shortDayAndDate } from "../../shared/language/dates";
import { t, tPlural } from "../../shared/language/translate";
import { ActionButton } from "../core/Controls";
import { Subheading } from "../core/Heading";
import { useLive, useSaved } from "../core/live";
import { href, navigate } from "../core/route";
import { today } from "../core/wording/times";
import { type Fixture, fixturesOf, saveResult } from "./leagueBasics";

/** What to say about a fixture that has no result, where there is more to say than its date. */
export const STATUS_WORDS: Partial<Record<Api["FixtureStatus"], string>> = {
  in_play: t("In play. It counts once its session is finished."),
  in_bin: t("Its session is in the bin, so it does not count."),
  practice: t("Its session is for practice, so it does not count."),
  no_score: t("Its session finished with no result in IMPs for this match."),
};

interface Props {
  league: string;
  fixture: Fixture;
}

export function FixtureRow({ league, fixture, remark }: Props & { remark?: string }) {
  const { key, title, date, result, status, awaits_play } = fixture;
  return (
    <div class="league-row">
      <a href={href("leagues", league, "fixtures", key)}>
        <b>{title}</b>
        <small>{result || STATUS_WORDS[status]}</small>
        <small class="quiet">
          {remark ?? (date ? shortDayAndDate(date) : t("No date"))}{" "}
          <Overdue fixture={fixture} on={today().date} />
        </small>
      </a>
      {awaits_play && <PlayHere league={league} fixture={fixture} />}
    </div>
  );
}

/** Marks a fixture that should have been played before the date `on`. */
export function Overdue({ fixture: { awaits_play, date }, on }: { fixture: Fixture; on: string }) {
  return awaits_play && date && date < on ? <span class="badge warn">{t("Overdue")}</span> : null;
}

/** Shows a few fixtures under a title, or nothing if there are none. */
export function FixtureCard({
  title,
  league,
  fixtures,
}: {
  title: string;
  league: string;
  fixtures: Fixture[];
}) {
  return fixtures.length ? (
    <section class="card">
      <Subheading>{title}</Subheading>
      {fixtures.map((each) => (
        <FixtureRow key={each.key} league={league} fixture={each} />
      ))}
    </section>
  ) : null;
}

export function PlayHere({ league, fixture }: Props) {
  const saved = useSaved();
  const undo = async (session: string) => {
    const now = await get(apiUrl("/console/leagues/{league}", { league }));
    const started = fixturesOf(now).find((each) => each.link?.session === session);
    await post("/console/sessions/{session}/remove", null, { session });
    if (started) await saveResult(league, started, {});
    navigate(href("leagues", league, "fixtures"));
  };
  const start = async () => {
    const { id } = await post(
      "/console/leagues/{league}/fixtures/{fixture}/play",
      { date: today().date },
      { league, fixture: fixture.key },
    );
    saved({
      text: t("{match} has started. Check its names.", { match: fixture.title }),
      undo: () => undo(id),
    });
    navigate(href("sessions", id));
  };
  return (
    <ActionButton run={start}>
      {t("Play here")}
      <span class="unseen">: {fixture.title}</span>
    </ActionButton>
  );
}

/** Offers the matches that are due today, on the console's first screen. */
export function DueFixtures() {
  const due = useLive(apiUrl("/console/due-fixtures", { date: today().date })).value ?? [];
  return due.length ? (
    <details class="card">
      <summary>
        <b>{tPlural("A match is due today", "{count} matches are due today", due.length)}</b>
        <u>{t("Play one here")}</u>
      </summary>
      {due.map(({ league, name, fixture }) => (
        <FixtureRow key={league + fixture.key} league={league} fixture={fixture} remark={name} />
      ))}
    </details>
  ) : null;
}
