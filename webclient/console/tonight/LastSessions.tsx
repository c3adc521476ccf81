/** Shows the last session on the dashboard, with the ways to correct it and to get its files. */
import type { Api } from "../../shared/api";
import { t } from "../../shared/language/translate";
import { fullDate } from "../../shared/language/dates";
import { sessionTitle } from "../core/wording/phrases";
import { href } from "../core/route";

export function LastSessions({ sessions }: { sessions: Api["SessionListing"][] }) {
  if (!sessions.length) return null;
  const title = sessions.length > 1 ? t("Last sessions") : t("Last session");
  return (
    <section class="card last-sessions" aria-label={title}>
      <p class="quiet">{title}</p>
      {sessions.map(({ id, details, imported }) => (
        <div key={id}>
          <a class="last-session" href={href("sessions", id, imported ? "ranking" : "finish")}>
            <b>{sessionTitle(details)}</b> <span class="quiet">{fullDate(details.date)}</span>
          </a>
          <p class="links">
            <a href={href("sessions", id, "ranking")}>{t("See the ranking")}</a>
            <a href={href("sessions", id, "boards")}>{t("Correct a score")}</a>
          </p>
        </div>
      ))}
    </section>
  );
}
