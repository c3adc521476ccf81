/** Lists what should be put right before publishing, each with a link to where that is done. */
import type { Api } from "../../shared/api";
import { href } from "../core/route";
import type { SessionProps, CurrentSession } from "../sessions/currentSession";

const MOST_LISTED = 6;
/**
 * These topics are about results that were entered, but count for nothing until the director
 * decides.
 */
const UNSCORED_TOPICS: Api["ConcernTopic"][] = ["referrals", "held_lines"];

export function PreUploadChecks({
  session,
  concerns,
}: SessionProps & { concerns: Api["Concern"][] }) {
  const places: Partial<Record<Api["ConcernTopic"], string>> = {
    referrals: session.link("room"),
    score_queries: session.link("room"),
    doubts: session.link("room"),
    deals: session.link("hands"),
    names: session.link("names"),
    masterpoints: session.link("scoring"),
    club: href("settings", "uploads"),
  };
  return (
    <>
      {concerns.map(({ topic, heading, consequence, items }) => (
        <div
          key={heading + consequence}
          class={UNSCORED_TOPICS.includes(topic) ? "notice bad" : "notice"}
        >
          <b>{places[topic] ? <a href={places[topic]}>{heading}</a> : heading}.</b> {consequence}
          <ConcernItems session={session} items={items.slice(0, MOST_LISTED)} />
          {items.length > MOST_LISTED && (
            <details>
              <summary>
                <u>{items.length - MOST_LISTED} more</u>
              </summary>
              <ConcernItems session={session} items={items.slice(MOST_LISTED)} />
            </details>
          )}
        </div>
      ))}
    </>
  );
}

function ConcernItems({ session, items }: SessionProps & { items: Api["ConcernItem"][] }) {
  return (
    <ul class="notes">
      {items.map((item, index) => {
        const to = linkToFix(session, item);
        const text =
          item.typed == null ? (
            item.text
          ) : (
            <>
              {item.text}: <kbd>{item.typed}</kbd>
            </>
          );
        return <li key={index}>{to ? <a href={to}>{text}</a> : text}</li>;
      })}
    </ul>
  );
}

function linkToFix(
  { link }: CurrentSession,
  { round, table, board, person, pair, section }: Api["ConcernItem"],
) {
  if (section) return link("paper", section, board ?? "pairs");
  if (pair) return board ? link("boards", board, pair) : link("names", pair);
  if (round && table) return link("room", round, table);
  return board ? link("boards", board) : person && href("members", person);
}
