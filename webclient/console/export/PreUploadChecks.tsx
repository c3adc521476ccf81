/** Lists what should be put right before publishing, each with a link to where that is done. */
import { type Api, apiUrl } from "../../shared/api";
import { richLabelled } from "../../shared/language/labels";
import { t } from "../../shared/language/translate";
import { useLive } from "../core/live";
import { href } from "../core/route";
import { Task } from "../core/Tasks";
import type { SessionProps, CurrentSession } from "../sessions/currentSession";

type Concern = Api["Concern"];

const MOST_UNFOLDED = 3;
const KINDS = ["urgent", "warn", "info"] as const;

/**
 * A topic is urgent if results were entered that count for nothing until the director decides. It
 * is only information if no score depends on it. Any other topic is a warning.
 */
const KIND_OF_TOPIC: Partial<Record<Api["ConcernTopic"], (typeof KINDS)[number]>> = {
  referrals: "urgent",
  held_lines: "urgent",
  national_numbers: "info",
  masterpoints: "info",
  format: "info",
};

const kindOf = ({ topic }: Concern) => KIND_OF_TOPIC[topic] ?? "warn";

/** Draws a `Task` for each concern, the most serious first. */
export function PreUploadChecks({ session, concerns }: SessionProps & { concerns: Concern[] }) {
  const draw = (concern: Concern) => {
    const isLackOfScale =
      concern.topic === "masterpoints" && !session.conventions.masterpoint_scale;
    const Item = isLackOfScale ? LackOfScale : ConcernTask;
    return <Item key={concern.heading + concern.consequence} session={session} concern={concern} />;
  };
  return <>{KINDS.map((kind) => concerns.filter((each) => kindOf(each) === kind).map(draw))}</>;
}

/** A session with no masterpoint scale is worth a mention only in a club that has one. */
function LackOfScale(props: SessionProps & { concern: Concern }) {
  const settings = useLive(apiUrl("/console/settings")).value?.settings;
  return settings?.conventions.masterpoint_scale ? <ConcernTask {...props} /> : null;
}

function ConcernTask({ session, concern }: SessionProps & { concern: Concern }) {
  const { topic, heading, consequence, items } = concern;
  const places: Partial<Record<Api["ConcernTopic"], string>> = {
    referrals: session.link("room"),
    score_queries: session.link("room"),
    doubts: session.link("room"),
    deals: session.link("hands"),
    names: session.link("names"),
    masterpoints: session.link("scoring"),
    club: href("settings", "uploads"),
  };
  const kind = kindOf(concern);
  const list = <ConcernItems session={session} items={items} />;
  const isFolded = items.length > (kind === "info" ? 0 : MOST_UNFOLDED);
  return (
    <Task kind={kind}>
      <b>{places[topic] ? <a href={places[topic]}>{heading}</a> : heading}.</b> {consequence}
      {isFolded ? (
        <details>
          <summary>
            <u>{t("Show the details")}</u>
          </summary>
          {list}
        </details>
      ) : (
        list
      )}
    </Task>
  );
}

function ConcernItems({ session, items }: SessionProps & { items: Api["ConcernItem"][] }) {
  if (!items.length) return null;
  return (
    <ul class="notes">
      {items.map((item, index) => {
        const to = linkToFix(session, item);
        const text =
          item.typed == null ? item.text : richLabelled(item.text, <kbd>{item.typed}</kbd>);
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
