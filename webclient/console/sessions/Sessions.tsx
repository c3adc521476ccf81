/** Lists and searches the club's sessions. */
import { useState } from "preact/hooks";
import { type Api, apiUrl } from "../../shared/api";
import { Field, ProblemNotice } from "../../shared/Form";
import { longDate } from "../../shared/Rankings";
import { useLive } from "../core/live";
import { sessionTitle } from "../core/phrases";
import { href } from "../core/route";

type Listing = Api["SessionListing"];

const FIRST_PAGE_SIZE = 50;

export function Sessions() {
  const [typed, setTyped] = useState("");
  const [all, setAll] = useState(false);
  const query = typed.trim().slice(0, 200);
  const { value: found, problem, current } = useLive(apiUrl("/console/sessions", { q: query }));
  return (
    <div class="narrow stack">
      <h1>Sessions</h1>
      <Field
        label="Find a session"
        hint="By its title, date, director or scorer."
        type="search"
        name="q"
        value={typed}
        onInput={setTyped}
      />
      {!found && <ProblemNotice problem={problem} />}
      {found?.length ? (
        <SessionList sessions={all ? found : found.slice(0, FIRST_PAGE_SIZE)} />
      ) : (
        found &&
        current && (
          <p class="card">
            {query ? (
              "No session matches that."
            ) : (
              <>
                There are none yet. <a href={href()}>Start the first</a>.
              </>
            )}
          </p>
        )
      )}
      {found && !all && found.length > FIRST_PAGE_SIZE && (
        <button class="link" onClick={() => setAll(true)}>
          Show {found.length - FIRST_PAGE_SIZE} earlier
        </button>
      )}
    </div>
  );
}

export function SessionList({ sessions }: { sessions: Listing[] }) {
  return (
    <div class="list">
      {sessions.map(({ id, details, closed, tonight, awaits_director, imported }) => (
        <a
          key={id}
          href={href(
            "sessions",
            id,
            imported ? "ranking" : closed && !awaits_director ? "finish" : "room",
          )}
        >
          <span>
            <b>{sessionTitle(details)}</b>
            <span class="quiet">
              {longDate(details.date)}
              {details.practice && details.suffix !== "practice" && ", for practice"}
            </span>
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
