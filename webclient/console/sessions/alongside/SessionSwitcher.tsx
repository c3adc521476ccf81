/** Switches between the sessions that are being played at once, and says which needs the director. */
import { apiUrl } from "../../../shared/api";
import { t, tContext, tPlural } from "../../../shared/language/translate";
import { useLive } from "../../core/live";
import { tablesLabel } from "../../core/wording/numberedPhrases";
import { href } from "../../core/route";

export function SessionSwitcher({ current }: { current: string }) {
  const { sessions = [], seated_twice = [] } = useLive(apiUrl("/console/tonight")).value ?? {};
  return (
    <>
      <nav class="session-switcher" aria-label={t("Tonight’s sessions")}>
        {sessions.map((each) => (
          <a
            key={each.id}
            href={href("tonight", each.id, each.closed ? "finish" : "room")}
            aria-current={each.id === current ? "page" : undefined}
          >
            <b>{each.details.title}</b>{" "}
            <span>
              {each.closed ? tContext("status of a session", "finished") : tablesLabel(each.tables)}
            </span>{" "}
            {each.id !== current && each.waiting > 0 && (
              <span class="badge warn">
                {tPlural("{count} waiting", "{count} waiting", each.waiting)}
              </span>
            )}
          </a>
        ))}
      </nav>
      {sessions.map(
        ({ id, details, calling }) =>
          id !== current &&
          calling && (
            <p key={id} class="notice bad" role="status">
              <a href={href("tonight", id, "room")}>
                <b>
                  {/* Translators: {call} says which tables are calling the director. {session} is a title. */}
                  {t("{call}, in {session}", { call: calling, session: details.title })}
                </b>
              </a>
            </p>
          ),
      )}
      {seated_twice.map((said) => (
        <p key={said} class="notice" role="status">
          {said}
        </p>
      ))}
    </>
  );
}
