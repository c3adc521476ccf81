/** Proposes a knock-out's bracket, which the director may change before it goes to the phones. */
import { useState } from "preact/hooks";
import type { Api } from "../../../shared/api";
import { BracketChart } from "../../../shared/results/BracketChart";
import { t } from "../../../shared/language/translate";
import { ActionBar, ActionButton, Choice } from "../../core/Controls";
import { useDraft } from "../../core/drafts";
import { Heading } from "../../core/Heading";
import { Fetch } from "../../core/live";
import { Why } from "../../core/Why";
import type { SessionProps } from "../../sessions/currentSession";
import { ChangeContestSize } from "../ChangeContestSize";
import { useContestChange } from "../contestActions";
import { type Length, MatchLength } from "./MatchLength";

export function BracketSetUp({ session }: SessionProps) {
  return (
    <Fetch url={session.api.url("/contest")}>
      {(contest) => (
        <div class="stack" key={contest.entrants}>
          <Heading>{t("Draw the bracket")}</Heading>
          <ChangeContestSize session={session} contest={contest} />
          <Fetch url={session.api.url("/contest/knock-out")}>
            {(view) => <BracketChoices key={view.boards} session={session} view={view} />}
          </Fetch>
        </div>
      )}
    </Fetch>
  );
}

function BracketChoices({ session, view }: SessionProps & { view: Api["KnockOutView"] }) {
  const [seeded, setSeeded] = useDraft("seeded", false);
  const [shuffle] = useDraft("shuffle", () => Math.floor(Math.random() * 1e6));
  const [length, setLength] = useDraft<Length>("match length", {
    boards: view.boards,
    stanzas: view.stanzas,
  });
  return (
    <>
      <div class="card questions">
        <div>
          <Choice
            label={t("How is it drawn?")}
            options={[false, true]}
            value={seeded}
            onChoose={setSeeded}
            show={(each) => (each ? t("Seeded") : t("At random"))}
          />
          {seeded && (
            <>
              <p class="quiet seeding">{t("Let the teams give their names first.")}</p>
              <Why question={t("How are they seeded?")} manual="knock-out-night.html">
                <p>
                  {t(
                    "The strongest teams are kept apart, and get any byes. That goes by the players’ grades or their results here, or else by team number.",
                  )}
                </p>
              </Why>
            </>
          )}
        </div>
        <div class="stack">
          <MatchLength view={view} value={length} set={setLength} />
        </div>
      </div>
      <Fetch url={session.api.url("/contest/knock-out/bracket", { seeded, shuffle })}>
        {(proposed) => <BracketEditor {...{ session, proposed, length, seeded }} />}
      </Fetch>
    </>
  );
}

interface EditorProps extends SessionProps {
  proposed: Api["ProposedBracket"];
  length: Length;
  seeded: boolean;
}

/** Shows the chart. A seeded one follows the names as they come in, until it is changed. */
function BracketEditor({ session, proposed, length, seeded }: EditorProps) {
  const change = useContestChange(session);
  // The director's changes hold only for a bracket drawn in this way among these teams.
  const [own, setOwn] = useDraft<(string | null)[] | undefined>(
    ["bracket", seeded, ...[...proposed.lines].sort()].join(),
    undefined,
  );
  const [held, setHeld] = useState<string>();
  const lines = own ?? proposed.lines;
  const choose = (id: string) => {
    if (held && held !== id)
      setOwn(lines.map((each) => (each === id ? held : each === held ? id : each)));
    setHeld(held ? undefined : id);
  };
  const send = () =>
    change(
      session.api.post("/contest/knock-out/bracket", { lines, ...length }),
      t("The first matches are on the phones."),
    );
  return (
    <>
      {lines.length > 2 && (
        <p class="quiet">{t("To change it, choose two teams, and they change places.")}</p>
      )}
      <div class="card bracket-editor">
        <BracketChart
          chart={rearranged(proposed, lines)}
          name={({ id, name }) => (
            <button aria-pressed={id === held} onClick={() => choose(id)}>
              {name}
            </button>
          )}
        />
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

/** Returns the proposed chart with each team replaced by the one that now has its line. */
function rearranged({ chart, lines: proposed }: Api["ProposedBracket"], lines: (string | null)[]) {
  const teams = ([] as (Api["ChartTeam"] | null)[]).concat(
    ...(chart.rounds[0]?.matches.map((each) => each.teams) ?? []),
  );
  const inPlaceOf = (team: Api["ChartTeam"] | null) =>
    team && (teams[proposed.indexOf(lines[proposed.indexOf(team.id)] ?? null)] ?? team);
  return {
    ...chart,
    rounds: chart.rounds.map((round) => ({
      ...round,
      matches: round.matches.map((match) => ({ ...match, teams: match.teams.map(inPlaceOf) })),
    })),
  };
}
