/**
 * Shows the next Swiss round's draw, which the director may change before it goes to the phones.
 */
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { t } from "../../shared/language/translate";
import { pairNames } from "../../shared/results/pairNames";
import { words } from "../../shared/words";
import { ActionBar, ActionButton, Choice } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Fetch } from "../core/live";
import { navigate } from "../core/route";
import { Why } from "../core/Why";
import type { SessionProps } from "../sessions/currentSession";
import { type ContestProps, useContestChange } from "./contestActions";

const ODD_TEAM: Record<Api["OddTeam"], string> = {
  one_round_triangle: t("Triangle, in one round"),
  two_round_triangle: t("Triangle, over two rounds"),
  bye: t("Bye"),
};

export function SwissDraw({ session, contest }: ContestProps) {
  const round = contest.rounds + 1;
  const [seeded, setSeeded] = useDraft(`seeded ${round}`, false);
  const [oddTeam, setOddTeam] = useDraft<Api["OddTeam"] | undefined>(
    `odd team ${round}`,
    undefined,
  );
  const [shuffle] = useDraft(`shuffle ${round}`, () => Math.floor(Math.random() * 1e6));
  return (
    <>
      {!contest.rounds && (
        <div class="narrow">
          {" "}
          <Choice
            label={t("How is it drawn?")}
            options={[false, true]}
            value={seeded}
            onChoose={setSeeded}
            show={(each) => (each ? t("Seeded") : t("At random"))}
          />
        </div>
      )}
      {seeded && (
        <Why question={t("How are they seeded?")} manual="teams.html#swiss">
          <p>
            {t(
              "The stronger half meets the weaker, going by national grades, or else by the last year’s percentages here.",
            )}
          </p>
        </Why>
      )}
      <Fetch url={session.api.url("/contest/draw", { seeded, shuffle, odd_team: oddTeam })}>
        {(draw) => (
          <>
            {draw.odd_team_options.length > 1 && (
              <div class="narrow">
                {" "}
                <Choice
                  label={t("There is an odd number of teams")}
                  options={draw.odd_team_options}
                  value={draw.odd_team ?? undefined}
                  onChoose={setOddTeam}
                  show={(each) => ODD_TEAM[each]}
                />
              </div>
            )}
            {draw.triangle_notes.length > 0 && <p>{draw.triangle_notes.join(" ")}</p>}
            <DrawEditor session={session} draw={draw} seeded={seeded} />
          </>
        )}
      </Fetch>
    </>
  );
}

/**
 * Lists the matches. The draw follows the results as they come in, until the director changes it.
 */
function DrawEditor({
  session,
  draw,
  seeded,
}: SessionProps & { draw: Api["DrawView"]; seeded: boolean }) {
  const change = useContestChange(session);
  // The director's changes hold only for this round, drawn in this way among these entrants.
  const entrants = ([] as string[]).concat(...draw.meetings).sort();
  const [own, setOwn] = useDraft<string[][] | undefined>(
    ["draw", draw.round, seeded, draw.odd_team, ...entrants].join(),
    undefined,
  );
  const [held, setHeld] = useState<string>();
  const meetings = own ?? draw.meetings;
  const choose = (id: string) => {
    if (held && held !== id) {
      const other = (each: string) => (each === id ? held : each === held ? id : each);
      setOwn(meetings.map((each) => each.map(other)));
    }
    setHeld(held ? undefined : id);
  };
  const send = async () => {
    const { round, odd_team } = draw;
    await change(
      session.api.post("/contest/draw", { round, meetings, odd_team }),
      t("Round {round} is on the phones.", { round }),
    );
    navigate(session.link("room"));
  };
  const warning = (meeting: string[]) => {
    const known = meeting.map((id) => draw.entrants[id]);
    if (meeting.length === 1) return known[0]?.rested && t("It has had a bye already.");
    return (
      known.some((each) => each?.met.some((id) => meeting.includes(id))) &&
      t("These have met already.")
    );
  };
  return (
    <>
      {draw.notes.map((each) => (
        <p key={each} class="notice">
          {each}
        </p>
      ))}
      <p class="quiet">
        {session.kind.entrant.key === "team"
          ? t("To change it, choose two teams, and they change places.")
          : t("To change it, choose two pairs, and they change places.")}
      </p>
      <div class="meetings">
        {" "}
        {meetings.map((meeting, at) => (
          <section
            key={at}
            class={meeting.length > 2 ? "meeting triangle" : "meeting"}
            aria-label={t("Match {match}", { match: at + 1 })}
          >
            <h3>
              {meeting.length === 2
                ? t("Match {match}", { match: at + 1 })
                : ODD_TEAM[draw.odd_team ?? "bye"]}
            </h3>
            <div>
              {meeting.map((id) => {
                const who = draw.entrants[id];
                return (
                  who && (
                    <button
                      key={id}
                      class="option"
                      aria-pressed={id === held}
                      onClick={() => choose(id)}
                    >
                      <b>
                        {words.pair(who)} <span>{who.score}</span>
                      </b>
                      {(who.name || who.names.some(Boolean)) && (who.name || pairNames(who))}
                    </button>
                  )
                );
              })}
            </div>
            {warning(meeting) && <p class="notice">{warning(meeting)}</p>}
          </section>
        ))}
      </div>
      <ActionBar>
        <ActionButton primary run={send}>
          {t("Send it to the phones")}
        </ActionButton>
        {own && <button onClick={() => setOwn(undefined)}>{t("Undo changes")}</button>}
      </ActionBar>
    </>
  );
}
