/** Lists the events of several sessions, and shows one event's combined ranking. */
import { Fragment } from "preact";
import { type Api, apiUrl } from "../../shared/api";
import { longDate, pairNames, Remarks } from "../../shared/Rankings";
import { inUnit } from "../../shared/scores";
import { plural, words } from "../../shared/words";
import { Heading } from "../core/Controls";
import { Fetch } from "../core/live";
import { href, type Route } from "../core/route";
import { EditEvent } from "./EditEvent";
import { Substitutes } from "./Substitutes";

type View = Api["EventView"];

export function Events({ route: [id, screen] }: { route: Route }) {
  if (!id) return <EventList />;
  if (id === "new") return <EditEvent />;
  return (
    <Fetch url={apiUrl("/console/events/{event}", { event: id })}>
      {(view) => {
        if (screen === "change") return <EditEvent key={id} view={view} />;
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
              {events.map(({ id, title, sessions }) => (
                <a key={id} href={href("events", id)}>
                  <span>
                    <b>{title}</b>
                    <span class="quiet">{plural(sessions.length, "session")}</span>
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
      </div>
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

function EventRanking({ view: { rows, unit } }: { view: View }) {
  const figureInWords = (figure?: number | null) =>
    figure == null ? "–" : inUnit(figure, unit, unit === "points" ? 0 : 2);
  const sessionScoreInWords = (each: Api["LegScoreView"] | null) => {
    if (!each) return "no score";
    const text = figureInWords(each.figure) + (each.substituted ? " by substitutes" : "");
    return each.counted ? text : `(${text})`;
  };
  return (
    <>
      <table class="ranking">
        <thead>
          <tr>
            <th>
              <span class="unseen">Place</span>
            </th>
            <th>Players, and each session</th>
            <th class="number">{words.unit[unit]}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ people, names, place, tied, figure, showings }) => (
            <Fragment key={people.join()}>
              <tr class="remarked">
                <td>
                  <b>{place ? words.place(place, tied) : "–"}</b>
                </td>
                <td class="players">{pairNames({ names })}</td>
                <td class="number">
                  <b>{figureInWords(figure)}</b>
                </td>
              </tr>
              <Remarks remarks={[showings.map(sessionScoreInWords).join(", ")]} />
            </Fragment>
          ))}
        </tbody>
      </table>
      <p class="quiet">
        A score in brackets does not count. A partnership that has played too few sessions has no
        place.
      </p>
    </>
  );
}
