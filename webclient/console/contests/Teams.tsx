/** Lists each team's name and players, and lets the director change its name or line-up. */
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { Field, ProblemNotice } from "../../shared/Form";
import { PlayerPicker, type ChosenPlayer } from "../../shared/PlayerPicker";
import { useAttempt } from "../../shared/requests";
import { words } from "../../shared/words";
import { Choice, Select } from "../core/Controls";
import { Heading } from "../core/Heading";
import { type ConflictChoices, EditForm } from "../editing/EditForm";
import { Fetch, useSaved } from "../core/live";
import { seatName } from "../seating/keyboard/seats";
import { range } from "../core/phrases";
import { navigate } from "../core/route";
import { CorrectionNote } from "../results/CorrectionNote";
import type { CurrentSession, SessionProps } from "../sessions/currentSession";
import { type ContestProps, useContestChange } from "./contestActions";
import { PivotPartners } from "./PivotPartners";

type Group = Api["GroupView"];
const SEATS = ["North", "South", "East", "West"];

/** Says which home table a pair has, if its team has two. */
function homeTable({ pairs }: CurrentSession, team: Group, pair?: string) {
  const table = pairs.find(({ id }) => id === pair)?.table;
  return team.members.length > 2 && table ? `, table ${table}` : "";
}

export function Teams({ session }: SessionProps) {
  return (
    <>
      {session.groups.map((team) => {
        const pairs = session.pairs.filter(({ id }) => team.members.includes(id));
        return (
          <section key={team.id} class="list">
            <div class="spread">
              <h3>
                {words.pair(team)} <span class="quiet">{team.name}</span>
              </h3>
              <a
                class="more"
                href={session.link("team", team.id)}
                aria-label={`More about ${team.label}`}
              >
                More
              </a>
            </div>
            {pairs.map((pair) =>
              pair.names.map((name, slot) => (
                <a key={pair.id + slot} href={session.link("names", pair.id, slot)}>
                  {name ? (
                    <span>
                      {name}
                      {homeTable(session, team, pair.id) && (
                        <small class="quiet">
                          {" "}
                          {seatName(session, pair, slot)}
                          {homeTable(session, team, pair.id)}
                        </small>
                      )}
                    </span>
                  ) : (
                    <i class="gap">
                      Name {seatName(session, pair, slot)}
                      {homeTable(session, team, pair.id)}
                    </i>
                  )}
                </a>
              )),
            )}
            {pairs.map((pair) =>
              pair.substitutes.map((each) => (
                <div key={each} class="quiet">
                  {words.sideShort[pair.side]}
                  {homeTable(session, team, pair.id)}: {each}
                </div>
              )),
            )}
          </section>
        );
      })}
    </>
  );
}

export function TeamPage({ session, id }: SessionProps & { id: string }) {
  const team = session.groups.find((each) => each.id === id);
  return (
    <div class="narrow stack">
      <Heading back={[session.link("names"), "Names"]}>
        {team ? words.pair(team) : "No such team"}
      </Heading>
      <CorrectionNote session={session} />
      {team && (
        <>
          <TeamNameForm session={session} team={team} />
          <Fetch url={session.api.url("/contest")}>
            {(contest) =>
              contest.rounds > 0 && (
                <>
                  {session.kind.changesPartners && !session.closed && (
                    <PivotPartners {...{ session, contest, team }} />
                  )}
                  <LineUpForm session={session} contest={contest} team={team} />
                </>
              )
            }
          </Fetch>
          <p>
            <a href={session.link("names", id)}>Mark it as not competing</a>
          </p>
        </>
      )}
    </div>
  );
}

function TeamNameForm({ session, team }: SessionProps & { team: Group }) {
  const saved = useSaved();
  const [name, setName] = useState(team.name);
  const [version] = useState(team.version);
  const submit = async (choices: ConflictChoices) => {
    await session.api.post("/teams/{team}/name", choices.addedTo({ name, version }), {
      team: team.id,
    });
    saved({ text: "Saved." });
    navigate(session.link("names"));
  };
  return (
    <EditForm
      words={{ name: "Team name" }}
      submit={submit}
      buttons={<button>Save the name</button>}
    >
      <Field label="Team name" name="name" value={name} onInput={setName} />
    </EditForm>
  );
}

function LineUpForm({ session, contest, team }: ContestProps & { team: Group }) {
  const change = useContestChange(session);
  const attempt = useAttempt();
  const last = contest.swiss?.rounds ?? contest.rounds;
  const begun = Math.max(
    1,
    ...session.cells.filter((c) => c.missing.length < c.due).map((c) => parseInt(c.name)),
  );
  const [round, setRound] = useState(
    contest.stanzas.find((each) => each > begun) ?? Math.min(last, begun + 1),
  );
  const [seat, setSeat] = useState<number>();
  const at =
    seat === undefined ? undefined : { pair: team.members[seat >> 1] ?? "", slot: seat % 2 };
  const put = (place: { pair: string; slot: number }, who: ChosenPlayer) =>
    attempt.run(async () => {
      await change(
        session.api.post("/line-ups", { ...place, ...who, round }),
        `The line-up changes from round ${round}.`,
      );
      setSeat(undefined);
    });
  return (
    <section class="card stack">
      <h3>Change the line-up</h3>
      <Select
        label="From round"
        options={range(2, last)}
        value={round}
        onChoose={setRound}
        show={(each) =>
          contest.movement && contest.stanzas.includes(each) ? `${each} (a new stanza)` : each
        }
      />
      <Fetch url={session.api.url("/teams/{team}/line-up", { team: team.id, round })}>
        {(pairs) => (
          <Choice
            label="Whose seat?"
            look="cards"
            options={range(0, 2 * pairs.length - 1)}
            value={seat}
            onChoose={setSeat}
            show={(each) => {
              const pair = pairs[each >> 1];
              const name = pair?.names[each % 2] ?? "not named";
              return `${SEATS[each % 4]}${homeTable(session, team, pair?.id)}: ${name}`;
            }}
          />
        )}
      </Fetch>
      <ProblemNotice problem={attempt.problem} />
      {at && (
        <>
          <p class="quiet">Who takes it? A team-mate who is playing changes seats with them.</p>
          <PlayerPicker
            searchUrl={(q) => session.api.url("/players", { ...at, q })}
            onChosen={(who) => put(at, who)}
          />
        </>
      )}
    </section>
  );
}
