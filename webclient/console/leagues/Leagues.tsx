/** Lists the club's leagues and season-long knock-outs, and opens one of them. */
import { type Api, apiUrl, post } from "../../shared/api";
import { plural } from "../../shared/words";
import { ActionButton } from "../core/Controls";
import { Heading } from "../core/Heading";
import { Fetch, useSaved } from "../core/live";
import { capitalised } from "../core/phrases";
import { href, type Route } from "../core/route";
import { leagueNoun, shortDate } from "./leagueBasics";
import { NewLeague } from "./LeagueSettings";
import { OneLeague } from "./OneLeague";
import "./leagues.css";

export function Leagues({ route: [id, ...within] }: { route: Route }) {
  if (id === "new") return <NewLeague key={within[0]} knockOut={within[0] === "knock-out"} />;
  if (id) {
    return (
      <Fetch url={apiUrl("/console/leagues/{league}", { league: id })}>
        {(league) => <OneLeague key={id} league={league} route={within} />}
      </Fetch>
    );
  }
  return (
    <div class="narrow stack">
      <Heading back={[href("sessions"), "Sessions"]}>Leagues and knock-outs</Heading>
      <Fetch url={apiUrl("/console/leagues")}>{(every) => <LeagueList every={every} />}</Fetch>
    </div>
  );
}

function LeagueList({ every }: { every: Api["LeagueListing"][] }) {
  const saved = useSaved();
  const kept = every.filter((each) => !each.removed);
  const removed = every.filter((each) => each.removed);
  return (
    <>
      {kept.length ? (
        <div class="list">
          {kept.map(({ id, name, knock_out, teams, starts }) => (
            <a key={id} href={href("leagues", id)}>
              <span>
                <b>{name}</b>
                <small class="quiet">
                  {capitalised(leagueNoun(knock_out))} of {plural(teams, "team")}, from{" "}
                  {shortDate(starts)}
                </small>
              </span>
            </a>
          ))}
        </div>
      ) : (
        <p class="card">
          These are for teams whose matches are spread over a season. A match can be played here, or
          typed in afterwards. There are none yet.
        </p>
      )}
      <div class="buttons">
        <a class="button" href={href("leagues", "new", "league")}>
          Make a league
        </a>
        <a class="button" href={href("leagues", "new", "knock-out")}>
          Make a knock-out
        </a>
      </div>
      {removed.length > 0 && (
        <details>
          <summary>
            <u>Those that were removed</u>
          </summary>
          <div class="buttons">
            {removed.map(({ id: league, name }) => (
              <ActionButton
                key={league}
                run={() =>
                  post("/console/leagues/{league}/restore", null, { league }).then(() => saved())
                }
              >
                Bring back {name}
              </ActionButton>
            ))}
          </div>
        </details>
      )}
    </>
  );
}
