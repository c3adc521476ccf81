/** Lets one pair's score count for a partnership that missed a session of an event. */
import { type Api, post } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { labelled } from "../../shared/language/labels";
import { t, tPlural } from "../../shared/language/translate";
import { fullDate } from "../../shared/language/dates";
import { pairNames } from "../../shared/results/pairNames";
import { useAttempt } from "../../shared/requests";
import { Select } from "../core/Controls";
import { Heading } from "../core/Heading";
import { useSaved } from "../core/live";
import { href } from "../core/route";
import { Why } from "../core/Why";

type View = Api["EventView"];

export function Substitutes({ view }: { view: View }) {
  const { event, legs } = view;
  return (
    <div class="stack">
      <Heading
        back={[href("events", event.id), event.title]}
        about={t(
          "For a partnership that missed a session, choose the pair that played in its place.",
        )}
      >
        {t("Substitutes")}
      </Heading>
      <Why question={t("What does that change?")} manual="events.html">
        <p>
          {t(
            "That pair’s score counts for the partnership in the event, and not for itself. The session’s own results still name those who played. Each choice is saved at once.",
          )}
        </p>
      </Why>
      <div class="columns even">
        {legs.map((leg, index) => (
          <SessionSubstitutes key={leg.session} view={view} leg={leg} index={index} />
        ))}
      </div>
    </div>
  );
}

function SessionSubstitutes({
  view,
  leg,
  index,
}: {
  view: View;
  leg: Api["LegView"];
  index: number;
}) {
  const saved = useSaved();
  const attempt = useAttempt();
  const away = view.rows.filter(({ showings }) => showings[index]?.substituted ?? true);
  const send = (pair: string, partnership: string[]) =>
    post(
      "/console/events/{event}/substitutes",
      {
        session: leg.session,
        pair,
        partnership,
      },
      { event: view.event.id },
    );
  const choose = async (
    { people, names, showings }: Api["PartnershipView"],
    pair: string | null,
  ) => {
    const before = showings[index]?.pair ?? null;
    const put = (now: string | null, was: string | null) =>
      send(now ?? was ?? "", now ? people : []);
    await put(pair, before);
    const who = pairNames({ names });
    const text = pair
      ? t("That pair’s score now counts for {names}, and not for itself.", { names: who })
      : t("{names} have no substitute.", { names: who });
    saved({ text, undo: () => put(before, pair) });
  };
  /**
   * Lists the pairs that could have stood in. Those that include one of the partnership come first.
   */
  const candidates = (row: Api["PartnershipView"]) => {
    const taken = away.filter((each) => each !== row).map(({ showings }) => showings[index]?.pair);
    const free = leg.pairs.filter(({ id }) => !taken.includes(id));
    const likely = free.filter(({ names }) => row.names.some((name) => names.includes(name)));
    return [...new Set([...likely, ...free])].map(({ id }) => id);
  };
  const named = (id: string | null) => {
    const pair = leg.pairs.find((each) => each.id === id);
    return pair ? labelled(pair.number, pairNames(pair)) : t("Nobody");
  };
  return (
    <details class="card">
      <summary>
        <u>
          {t("Session {session}, {date}", { session: index + 1, date: fullDate(leg.details.date) })}
        </u>
        <span class="quiet">
          {tPlural(
            "{count} partnership with no score",
            "{count} partnerships with no score",
            away.length,
          )}
        </span>
      </summary>
      <div class="stack">
        {away.map((row) => (
          <Select
            key={row.people.join()}
            label={t("For {who}", { who: pairNames(row) })}
            options={[null, ...candidates(row)]}
            value={row.showings[index]?.pair ?? null}
            onChoose={(pair) => attempt.run(() => choose(row, pair))}
            show={named}
          />
        ))}
        <ProblemNotice problem={attempt.problem} />
      </div>
    </details>
  );
}
