/** The list of sessions, and the one that the room is playing. */
import type { Api } from "../shared/api";
import { longDate } from "../shared/Ranking";
import { TonightsAlerts } from "./box/Alerts";
import { PowerOff } from "./box/Health";
import { Fetch } from "./live";
import { NewSession } from "./NewSession";
import { sessionTitle } from "./phrases";
import { href, type Route } from "./route";
import { Session } from "./session/Session";

type Listing = Api["SessionListing"];

export function Tonight({ route }: { route: Route }) {
  return (
    <Fetch<Listing[]> path="/console/sessions">
      {(sessions) => {
        const tonight = sessions.find((each) => each.tonight);
        const inPlay = tonight && (!tonight.closed || route[0]);
        const waiting = sessions.filter(
          (each) => each.awaits_director && !(inPlay && each.tonight),
        );
        return (
          <>
            <TonightsAlerts newClub={!sessions.length} />
            {waiting.map(({ id, details }) => (
              <p key={id} class="notice">
                A table’s entry for {longDate(details.date)} needs your decision.{" "}
                <a href={href("sessions", id)}>Look at it</a>.
              </p>
            ))}
            {inPlay ? (
              <Session id={tonight.id} base={["tonight"]} route={route} />
            ) : (
              <div class="columns">
                <Fetch<Api["SettingsView"]> path="/console/settings">
                  {({ settings }) => <NewSession nights={settings.nights} earlier={sessions} />}
                </Fetch>
                {tonight && (
                  <section class="stack">
                    <h2>Last session</h2>
                    <List sessions={[tonight]} />
                    <PowerOff />
                  </section>
                )}
              </div>
            )}
          </>
        );
      }}
    </Fetch>
  );
}

export function Sessions() {
  return (
    <div class="narrow stack">
      <h1>Sessions</h1>
      <div class="buttons">
        <a class="button" href={href("events")}>
          Events
        </a>
        <a class="button" href={href("movements")}>
          Movements
        </a>
      </div>
      <Fetch<Listing[]> path="/console/sessions">
        {(sessions) =>
          sessions.length ? (
            <List sessions={sessions} />
          ) : (
            <p class="card">
              There are none yet. <a href={href()}>Start the first</a>.
            </p>
          )
        }
      </Fetch>
    </div>
  );
}

function List({ sessions }: { sessions: Listing[] }) {
  return (
    <div class="list">
      {sessions.map(({ id, details, closed, tonight, awaits_director }) => (
        <a key={id} href={href("sessions", id, closed && !awaits_director ? "finish" : "room")}>
          <span>
            <b>{sessionTitle(details)}</b>
            <span class="quiet">{longDate(details.date)}</span>
          </span>
          {awaits_director ? (
            <span class="badge warn">Needs you</span>
          ) : (
            !closed && <span class="badge">{tonight ? "In play" : "Reopened"}</span>
          )}
        </a>
      ))}
    </div>
  );
}
