/** Starts the next season from this one, and offers promotion and relegation. */
import { apiUrl, post } from "../../shared/api";
import { Field, fieldBinder, Form } from "../../shared/Form";
import { t, tPlural } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import { Cancel, Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Heading, Subheading } from "../core/Heading";
import { useLive, useSaved } from "../core/live";
import { range } from "../core/wording/phrases";
import { href, navigate } from "../core/route";
import {
  divisionChoices,
  fixturesOf,
  type League,
  leagueHref,
  requiredDate,
  teamName,
} from "./leagueBasics";

/** Moves on any years in a name, as from "League 2026–27" to "League 2027–28". */
function nextName(name: string, year: number): string {
  const years = /\b(\d{4})(?:([-–/])(\d{4}|\d\d))?\b/;
  if (!years.test(name)) return `${name} ${year}`;
  return name.replace(years, (_, first: string, dash?: string, last?: string) => {
    const end = last ? dash + `0${Number(last) + 1}`.slice(-last.length) : "";
    return `${Number(first) + 1}${end}`;
  });
}

export function NextSeason({ league }: { league: League }) {
  const saved = useSaved();
  const { id, name, knock_out, divisions } = league.view;
  const { starts } = league.settings;
  const year = Number(starts.slice(0, 4)) + 1;
  const [typed, setTyped] = useDraft("season", {
    name: nextName(name, year),
    starts: `${year}${starts.slice(4).replace("02-29", "02-28")}`,
  });
  const bind = fieldBinder(typed, setTyped);
  const [moved, setMoved] = useDraft("moved", 1);
  const [chosen, setChosen] = useDraft<Record<string, number | null>>("divisions", {});
  const proposal = useLive(apiUrl("/console/leagues/{league}/next-season", { league: id, moved }));
  const teams = (proposal.value ?? []).map((each) => ({
    ...each,
    division: each.team in chosen ? chosen[each.team] : each.division,
    was: league.teams.find((team) => team.id === each.team)?.entry.division ?? 1,
  }));
  const unplayed = fixturesOf(league).filter((each) => each.status !== "done").length;
  const submit = async () => {
    requiredDate(typed.starts, "starts");
    const entering: Record<string, number> = {};
    for (const { team, division } of teams) if (division) entering[team] = division;
    const request = { ...typed, divisions: entering };
    const next = await post("/console/leagues/{league}/next-season", request, { league: id });
    saved({ text: t("The new season is made. Check its teams.") });
    navigate(href("leagues", next.id, "teams"));
  };
  const describe = (division: number | null | undefined, was: number) => {
    // Translators: The team will not play next season.
    if (!division) return t("Not entering");
    if (knock_out) return t("Entering");
    if (division < was) return t("Division {division}, promoted", { division });
    if (division > was) return t("Division {division}, relegated", { division });
    return t("Division {division}", { division });
  };
  const start = (
    <>
      <button class="primary" disabled={!proposal.current}>
        {t("Start the next season")}
      </button>
      <Cancel to={leagueHref(league)} />
    </>
  );
  return (
    <div class="stack">
      <Heading
        back={[leagueHref(league), name]}
        about={t("It has the same settings and squads. This season is kept as it is.")}
      >
        {t("The next season")}
      </Heading>
      {unplayed > 0 && (
        <p class="notice">
          {tPlural(
            "This season still has {count} fixture to play.",
            "This season still has {count} fixtures to play.",
            unplayed,
          )}
        </p>
      )}
      <Form attempt={useAttempt()} submit={submit} buttons={start}>
        <div class="columns even">
          <section class="card stack">
            <Subheading>{t("The season")}</Subheading>
            <Field label={t("Name")} {...bind("name")} />
            <Field label={t("The season starts on")} type="date" {...bind("starts")} />
            {divisions.length > 1 && (
              <Select
                label={t("Teams that go up, and down")}
                options={range(0, 4)}
                value={moved}
                onChoose={setMoved}
                show={(count) => count || t("None")}
              />
            )}
          </section>
          <section class="card stack">
            <Subheading>{t("The teams")}</Subheading>
            <div class="pairs">
              {teams.map(({ team, division, was, undecided }) => (
                <div key={team}>
                  <Select
                    label={teamName(league, team)}
                    options={[...(knock_out ? [1] : divisionChoices(league)), null]}
                    value={division}
                    onChoose={(to) => setChosen({ ...chosen, [team]: to })}
                    show={(to) => describe(to, was)}
                  />
                  {undecided && (
                    <small class="gap">{t("Level with another team, so check who moves.")}</small>
                  )}
                </div>
              ))}
            </div>
          </section>
        </div>
      </Form>
    </div>
  );
}
