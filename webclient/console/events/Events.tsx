/** Lists the events of several sessions, and shows one event's combined ranking. */
import { type Api, apiUrl } from "../../shared/api";
import { longDate } from "../../shared/Rankings";
import { plural } from "../../shared/words";
import { Heading } from "../core/Heading";
import { Fetch } from "../core/live";
import { href, type Route } from "../core/route";
import { TieLinks } from "../ties/TieLinks";
import { tieAddress, TiePage } from "../ties/TiePage";
import { CompleteEvent, CompletionNotice } from "./CompleteEvent";
import { EditEvent } from "./EditEvent";
import { EventRanking } from "./EventRanking";
import { Final } from "./Final";
import { Substitutes } from "./Substitutes";

type View = Api["EventView"];

const tiesOf = (event: string) => apiUrl("/console/events/{event}/ties", { event });

export function Events({ route: [id, screen, ...rest] }: { route: Route }) {
  if (!id) return <EventList />;
  if (id === "new") return <EditEvent />;
  return (
    <Fetch url={apiUrl("/console/events/{event}", { event: id })}>
      {(view) => {
        if (screen === "change") return <EditEvent key={id} view={view} />;
        if (screen === "final") return <Final key={id} view={view} />;
        if (screen === "complete") return <CompleteEvent key={id} view={view} />;
        if (screen === "tie") {
          const back: [string, string] = [href("events", id), view.event.title];
          return <TiePage url={tiesOf(id)} owner={{ event: id }} route={rest} back={back} />;
        }
        return screen === "substitutes" ? <Substitutes view={view} /> : <EventPage view={view} />;
      }}
    </Fetch>
  );
}

function EventList() {
  return (
    <div class="narrow stack">
      <Heading back={[href("sessions"), "Sessions"]}>Events of several sessions</Heading>
      <p>
        An event ranks partnerships over two or more sessions, such as a championship or a series.
      </p>
      <Fetch url={apiUrl("/console/events")}>
        {(events) =>
          events.length > 0 && (
            <div class="list">
              {events.map(({ id, title, sessions, complete }) => (
                <a key={id} href={href("events", id)}>
                  <span>
                    <b>{title}</b>
                    <span class="quiet">
                      {plural(sessions.length, "session")}
                      {complete && ", complete"}
                    </span>
                  </span>
                </a>
              ))}
            </div>
          )
        }
      </Fetch>
      <a class="button primary" href={href("events", "new")}>
        Add an event
      </a>
    </div>
  );
}

function EventPage({ view }: { view: View }) {
  const { event, legs, rows, unnamed } = view;
  return (
    <div class="medium stack">
      <Heading back={[href("events"), "Events"]}>{event.title}</Heading>
      <p class="quiet">{view.rule}.</p>
      <div class="buttons">
        <a class="button" href={href("events", event.id, "change")}>
          Change
        </a>
        {legs.length > 1 && (
          <a class="button" href={href("events", event.id, "substitutes")}>
            Substitutes
          </a>
        )}
        {rows.length > 0 && (
          <a
            class="button"
            href={apiUrl("/console/events/{event}/results.htm", { event: event.id })}
            target="_blank"
            rel="noopener"
          >
            Print
          </a>
        )}
        {(view.final || (rows.length > 0 && !event.complete)) && (
          <a class="button" href={href("events", event.id, "final")}>
            {view.final ? "Final and consolation" : "Hold a final"}
          </a>
        )}
        {!event.complete && !view.not_ready && (
          <a class="button primary" href={href("events", event.id, "complete")}>
            Complete the event
          </a>
        )}
      </div>
      <CompletionNotice view={view} />
      {unnamed > 0 && (
        <p class="notice">
          {plural(unnamed, "score")} left out, because a player has no name in that session.
        </p>
      )}
      {rows.length ? (
        <EventRanking view={view} />
      ) : (
        <p class="card">The ranking will appear when one of its sessions has names and results.</p>
      )}
      <TieLinks
        url={tiesOf(event.id)}
        linkTo={(tie) => href("events", event.id, ...tieAddress(tie))}
      />
      <ol class="notes">
        {legs.map(({ session, details, closed }) => (
          <li key={session}>
            <a href={href("sessions", session, "ranking")}>
              {details.title}, {longDate(details.date)}
            </a>
            {!closed && " (not finished)"}
          </li>
        ))}
      </ol>
    </div>
  );
}
