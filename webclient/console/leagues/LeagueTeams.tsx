/** Lists a league's teams, and edits one: its name, its division and its squad. */
import { useState } from "preact/hooks";
import { type Api, apiUrl, post } from "../../shared/api";
import { Field, fieldBinder } from "../../shared/Form";
import { ActionButton, Select } from "../core/Controls";
import { Heading, Subheading } from "../core/Heading";
import { useLive, useSaved } from "../core/live";
import { range } from "../core/phrases";
import { navigate } from "../core/route";
import { type ConflictChoices, EditForm } from "../editing/EditForm";
import type { FieldWords } from "../editing/fieldWords";
import { fullName } from "../members/flags";
import { FixtureRow } from "./FixtureRow";
import { fixturesOf, type League, leagueHref } from "./leagueBasics";
import { TeamPenalties, TeamWithdrawal } from "./TeamRulings";

type Entry = Api["VersionedTeamEntry"];

const WORDS: FieldWords<Entry> = { name: "Team’s name", division: "Division" };
const MOST_DIVISIONS = 12;
const MOST_FOUND = 6;

const playersOf = (league: League, team?: string) =>
  league.view.squads.find((each) => each.team === team)?.players ?? [];

/** The divisions that a team can be put in, which include one below the lowest. */
export const divisionChoices = ({ teams }: League) =>
  range(1, Math.min(MOST_DIVISIONS, 1 + Math.max(1, ...teams.map((e) => e.entry.division))));

export function TeamList({ league }: { league: League }) {
  const { divisions, knock_out } = league.view;
  const canMake = !league.has_fixtures && league.teams.length > 1;
  return (
    <div class="narrow stack">
      <div class="buttons">
        <a class="button primary" href={leagueHref(league, "teams", "new")}>
          Add a team
        </a>
        {canMake && (
          <a class="button" href={leagueHref(league, "make")}>
            Make {knock_out ? "the draw" : "the fixtures"}
          </a>
        )}
      </div>
      {!league.teams.length && <p class="card">There are no teams yet.</p>}
      {league.teams.length > 0 &&
        divisions.map(({ number, title }) => (
          <div key={number} class="list">
            {title && <Subheading>{title}</Subheading>}
            {league.teams
              .filter((each) => each.entry.division === number)
              .map(({ id, entry, withdrawal }) => (
                <a key={id} href={leagueHref(league, "teams", id)}>
                  <span>
                    <b>{entry.name}</b>
                    <small class="quiet">{playersOf(league, id).join(", ") || "No squad"}</small>
                  </span>
                  {withdrawal && <span class="badge warn">Withdrawn</span>}
                </a>
              ))}
          </div>
        ))}
    </div>
  );
}

export function LeagueTeam({ league, id }: { league: League; id: string }) {
  const team = league.teams.find((each) => each.id === id);
  const back: [string, string] = [leagueHref(league, "teams"), league.view.name];
  if (!team && id !== "new") return <Heading back={back}>That team has been removed</Heading>;
  const fixtures = fixturesOf(league).filter((each) => each.teams.includes(id));
  return (
    <div class="stack">
      <Heading back={back}>{team?.entry.name ?? "Add a team"}</Heading>
      <div class="columns even">
        <TeamForm league={league} team={team} />
        {team && league.has_fixtures && (
          <div class="stack">
            {fixtures.length > 0 && (
              <section class="card">
                <Subheading>Their matches</Subheading>
                {fixtures.map((each) => (
                  <FixtureRow key={each.key} league={league.view.id} fixture={each} />
                ))}
              </section>
            )}
            {!league.view.knock_out && <TeamPenalties league={league} team={team} />}
            {!league.view.knock_out && <TeamWithdrawal league={league} team={team} />}
          </div>
        )}
      </div>
    </div>
  );
}

function TeamForm({ league, team }: { league: League; team?: Api["ConsoleTeam"] }) {
  const saved = useSaved();
  const latest = league.teams[league.teams.length - 1]?.entry.division ?? 1;
  const [entry, setEntry] = useState<Entry>(
    team?.entry ?? { name: "", division: latest, squad: [] },
  );
  const where = { league: league.view.id, team: team?.id ?? "" };
  const add = (added: Entry) =>
    post("/console/leagues/{league}/teams", added, { league: where.league });
  const submit = async (choices: ConflictChoices) => {
    if (team) await post("/console/leagues/{league}/teams/{team}", choices.addedTo(entry), where);
    else await add(entry);
    const fitted = !team && league.has_fixtures ? " Their matches are among the fixtures." : "";
    saved({ text: `The team is saved.${fitted}` });
    navigate(leagueHref(league, "teams"));
  };
  const remove = async (stored: Entry) => {
    await post("/console/leagues/{league}/teams/{team}/remove", null, where);
    navigate(leagueHref(league, "teams"));
    saved({ text: "The team is removed.", undo: () => add(stored) });
  };
  const buttons = (
    <>
      <button class="primary">Save the team</button>
      {team && <ActionButton run={() => remove(team.entry)}>Remove the team</ActionButton>}
    </>
  );
  return (
    <EditForm words={WORDS} submit={submit} buttons={buttons}>
      <Field label="Team’s name" {...fieldBinder(entry, setEntry)("name")} focus={!team} />
      {!league.view.knock_out && (
        <Select
          label="Division"
          options={divisionChoices(league)}
          value={entry.division}
          onChoose={(division) => setEntry({ ...entry, division })}
        />
      )}
      <Squad
        ids={entry.squad}
        storedNames={(team?.entry.squad ?? []).map((id, at) => [
          id,
          playersOf(league, team?.id)[at] ?? "",
        ])}
        set={(squad) => setEntry({ ...entry, squad })}
      />
    </EditForm>
  );
}

interface SquadProps {
  ids: string[];
  storedNames: [id: string, name: string][];
  set: (ids: string[]) => void;
}

function Squad({ ids, storedNames, set }: SquadProps) {
  const [names] = useState(() => new Map(storedNames));
  const [typed, setTyped] = useState("");
  const query = typed.trim().slice(0, 100);
  const { value, current } = useLive(apiUrl("/console/members", { q: query }));
  const found = query ? (value ?? []).filter((each) => !ids.includes(each.id)) : [];
  const add = (member: Api["Member"], within: HTMLElement) => {
    names.set(member.id, fullName(member));
    set([...ids, member.id]);
    setTyped("");
    within.closest("fieldset")?.querySelector("input")?.focus();
  };
  // Enter takes the only match, and must not save the team while a name is half typed.
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !query || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    if (current && found.length === 1 && found[0]) add(found[0], event.target);
  };
  return (
    <fieldset class="stack" onKeyDown={onKeyDown}>
      <legend>Squad</legend>
      <p class="quiet">Put the usual four first, partners together. A visiting team needs none.</p>
      {ids.length > 0 && (
        <div>
          {ids.map((id) => (
            <div key={id} class="fixture">
              <span>{names.get(id)}</span>
              <button
                type="button"
                class="link"
                onClick={() => set(ids.filter((each) => each !== id))}
              >
                Take out<span class="unseen"> {names.get(id)}</span>
              </button>
            </div>
          ))}
        </div>
      )}
      <Field label="Add a player" type="search" name="q" value={typed} onInput={setTyped} />
      {found.slice(0, MOST_FOUND).map((each) => (
        <button
          key={each.id}
          type="button"
          class="option"
          onClick={(event) => add(each, event.currentTarget)}
        >
          <b>{fullName(each)}</b>
          <span class="quiet">{each.national_id}</span>
        </button>
      ))}
      {query && current && !found.length && (
        <p>Nobody else matches. Add them under Members first.</p>
      )}
    </fieldset>
  );
}
