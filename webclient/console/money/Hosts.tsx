/** Marks a session's hosts, and who is not graded or plays free. */
import { Users } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { Field, ProblemNotice } from "../../shared/Form";
import { tRich } from "../../shared/language/rich";
import { t } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import { listed } from "../../shared/words";
import { Heading, Subheading } from "../core/Heading";
import { Fetch, useSaved } from "../core/live";
import { nameMatches } from "../core/wording/nameMatches";
import { keysOf } from "../core/wording/phrases";
import { Empty } from "../core/States";
import type { SessionProps } from "../sessions/currentSession";
import "./money.css";

type Player = Api["MarkedPlayer"];
type Mark = "host" | "ungraded" | "free";

const MARKS: Record<Mark, string> = {
  host: t("Host"),
  // Translators: The session does not count for the player's national grade.
  ungraded: t("Not graded"),
  free: t("Plays free"),
};

/** Says that some players have been given a mark, or have lost it. */
function markedInWords(players: Player[], which: Mark, on: boolean): string {
  const values = { names: listed(players.map(({ name }) => name)) };
  switch (which) {
    case "host":
      return on ? t("{names}: host, and not graded.", values) : t("{names}: not a host.", values);
    case "ungraded":
      return on ? t("{names}: not graded.", values) : t("{names}: graded.", values);
    case "free":
      return on ? t("{names}: playing free.", values) : t("{names}: paying.", values);
  }
}

/** Returns a function that sets or clears a mark, and offers to undo that. */
function useMarking({ session }: SessionProps) {
  const saved = useSaved();
  const attempt = useAttempt();
  const mark = (players: Player[], which: Mark, on: boolean, then?: () => void) =>
    attempt.run(async () => {
      const people = players.map(({ person }) => person);
      const { id } = await session.api.post("/player-marks", { people, [which]: on });
      const text = markedInWords(players, which, on);
      // A toast would cover the question about a new host's partner.
      const asksMore = which === "host" && on && players[0]?.partner;
      saved(id && !asksMore ? { text, undo: () => session.api.post("/undo", { id }) } : undefined);
      then?.();
    });
  return { mark, problem: attempt.problem };
}

export function Hosts({ session }: SessionProps) {
  const [typed, setTyped] = useState("");
  return (
    <div class="stack">
      <Heading
        back={[session.link("names"), t("Names")]}
        about={t("These marks are for this session alone.")}
      >
        {t("Hosts and grading")}
      </Heading>
      {!session.rules.graded && <p class="notice">{t("Nobody is graded in this session.")}</p>}
      {session.closed && (
        <p class="notice">
          {t("If the results have gone to the national body, send the file again.")}
        </p>
      )}
      <Fetch url={session.api.url("/player-marks")}>
        {(players) => {
          if (!players.length) return <Empty icon={Users} title={t("Nobody has been named yet")} />;
          const shown = players.filter(({ name }) => nameMatches(name, typed));
          return (
            <div class="columns">
              <div class="stack">
                <Field
                  label={t("Find a player")}
                  type="search"
                  name="q"
                  value={typed}
                  onInput={setTyped}
                />
                {!shown.length && <p>{t("Nobody matches.")}</p>}
                <ul class="person-rows">
                  {shown.map((player) => (
                    <MarkedPlayer
                      key={player.person}
                      session={session}
                      player={player}
                      partner={players.find(({ person }) => person === player.partner)}
                    />
                  ))}
                </ul>
              </div>
              <MarkMeanings />
            </div>
          );
        }}
      </Fetch>
    </div>
  );
}

function MarkMeanings() {
  return (
    <section class="card stack">
      <Subheading>{t("What the marks do")}</Subheading>
      <p>{tRich("A <b>host</b> is not graded, and pays the hosts’ rate.")}</p>
      <p>
        {tRich(
          "Somebody who is <b>not graded</b> keeps their place and masterpoints, but the session does not count for their national grade.",
        )}
      </p>
      <p>{tRich("Somebody who <b>plays free</b> owes no table money.")}</p>
    </section>
  );
}

function MarkedPlayer(props: SessionProps & { player: Player; partner?: Player }) {
  const { player, partner } = props;
  const { mark, problem } = useMarking(props);
  const [asking, setAsking] = useState(false);
  const toggle = (which: Mark) =>
    mark([player], which, !player[which], () => setAsking(which === "host"));
  const answer = (who: Player, which: Mark) => mark([who], which, true, () => setAsking(false));
  return (
    <li aria-label={player.name}>
      <p class="row-name">
        <span>
          <b>{player.name}</b>
          {partner && <small>{t("with {name}", { name: partner.name })}</small>}
          {player.left_early && <small>{t("left before half-way")}</small>}
        </span>
      </p>
      <div class="row-keys">
        {keysOf(MARKS).map((which) => (
          <button key={which} aria-pressed={player[which]} onClick={() => toggle(which)}>
            {MARKS[which]}
          </button>
        ))}
      </div>
      {asking && player.host && partner && !partner.host && (
        <div class="row-note notice stack" role="status">
          <p>
            {t("And {name}? A host’s partner may choose not to be graded.", { name: partner.name })}
          </p>
          <div class="buttons">
            {!partner.ungraded && (
              <button onClick={() => answer(partner, "ungraded")}>{t("Not graded either")}</button>
            )}
            <button onClick={() => answer(partner, "host")}>{t("A host too")}</button>
            <button onClick={() => setAsking(false)}>{t("No change")}</button>
          </div>
        </div>
      )}
      <ProblemNotice problem={problem} />
    </li>
  );
}

/** Offers the marks for a pair or a team that has left part-way. */
export function LeavingPlayers(props: SessionProps & { entrant: string }) {
  const { mark, problem } = useMarking(props);
  return (
    <Fetch url={props.session.api.url("/player-marks")}>
      {(everybody) => {
        const players = everybody.filter(({ entrants }) => entrants.includes(props.entrant));
        const names = listed(players.map(({ name }) => name));
        // Players who have been taken out are in no file, so nobody grades them.
        const takenOut = players.some((each) => each.left_early);
        const marks: Mark[] = takenOut ? ["free"] : ["ungraded", "free"];
        return (
          players.length > 0 && (
            <section class="card stack">
              <p>
                {takenOut
                  ? t(
                      "This session will not count for the national grades of {names}. Any table money is still due, unless they play free.",
                      { names },
                    )
                  : t(
                      "If {names} left through illness, this session need not count for their national grades.",
                      { names },
                    )}
              </p>
              <div class="buttons">
                {marks.map((which) => {
                  const on = players.every((each) => each[which]);
                  return (
                    <button
                      key={which}
                      type="button"
                      aria-pressed={on}
                      onClick={() => mark(players, which, !on)}
                    >
                      {MARKS[which]}
                    </button>
                  );
                })}
              </div>
              <ProblemNotice problem={problem} />
            </section>
          )
        );
      }}
    </Fetch>
  );
}
