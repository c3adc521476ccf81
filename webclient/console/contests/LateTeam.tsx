/** Records that a team or a Swiss pair is late or is leaving, or adds a new one to a Swiss. */
import { type Api, Problem } from "../../shared/api";
import { Form } from "../../shared/Form";
import { tRich } from "../../shared/language/rich";
import { t } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import { ActionButton, Choice, Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Subheading } from "../core/Heading";
import { Fetch } from "../core/live";
import { range } from "../core/wording/phrases";
import { navigate } from "../core/route";
import { Why } from "../core/Why";
import { BulletList } from "../seating/library/MovementDescription";
import { contestants, pairInFull } from "../sessions/currentSession";
import { type ContestProps, useContestChange } from "./contestActions";
import { LeavingPlayers } from "../money/Hosts";

const TEAM_WORDING = {
  choose: t("Choose the team."),
  which: t("Which team?"),
  withdrawn: t("The team has withdrawn."),
  added: t("The team is added. Give its names."),
  add: (number: number) => t("Add team {number}", { number }),
};
const PAIR_WORDING = {
  choose: t("Choose the pair."),
  which: t("Which pair?"),
  withdrawn: t("The pair has withdrawn."),
  added: t("The pair is added. Give its names."),
  add: (number: number) => t("Add pair {number}", { number }),
};

export function LateTeam({ session, contest }: ContestProps) {
  const change = useContestChange(session);
  const { missedBoardsHint } = session.kind;
  const wording = session.kind.entrant.key === "team" ? TEAM_WORDING : PAIR_WORDING;
  const unfinished = session.cells.find((cell) => cell.missing.length);
  const now = unfinished ? parseInt(unfinished.name) : contest.rounds;
  const { swiss, withdrawn } = contest;
  const here = contestants(session).filter(({ id }) => !withdrawn.includes(id));
  const [chosen, setEntrant] = useDraft<string | undefined>("entrant", undefined);
  const [late, setLate] = useDraft("late", true);
  const [last, setLast] = useDraft("last round missed", now);
  const entrant = here.find(({ id }) => id === chosen)?.id;
  const finish = async (saving: Promise<Api["Created"]>, text: string) => {
    await change(saving, text);
    navigate(session.link("room"));
  };
  const submit = () => {
    if (!entrant) throw new Problem(wording.choose, 422, "entrant");
    const done = late ? t("Its missed boards are scored.") : wording.withdrawn;
    return finish(
      session.api.post("/contest/absence", { entrant, last: late ? last : null }),
      done,
    );
  };
  const addNewcomer = () => finish(session.api.post("/contest/newcomer"), wording.added);
  const save = <button class={late ? "primary" : "primary danger"}>{t("Save")}</button>;
  return (
    <Form attempt={useAttempt()} submit={async () => await submit()} buttons={save}>
      <div class="columns even halves">
        <div class="card stack">
          <Select
            label={wording.which}
            name="entrant"
            options={[undefined, ...here.map(({ id }) => id)]}
            value={entrant}
            onChoose={setEntrant}
            show={(id) => (id ? pairInFull(session, id) : t("Choose…"))}
          />
          <Choice
            label={t("What has happened?")}
            options={[true, false]}
            value={late}
            onChoose={setLate}
            show={(each) => (each ? t("It is late") : t("It is leaving"))}
          />
          {late && (
            <>
              <Select
                label={t("It misses up to the end of round")}
                options={range(1, contest.rounds)}
                value={last}
                onChoose={setLast}
              />
              <p class="quiet">
                {tRich(
                  "If it misses only part of a round, use <link>There was no time to play a board</link> instead.",
                  { link: (text) => <a href={session.link("mishap", "lost")}>{text}</a> },
                )}{" "}
                {missedBoardsHint} {t("Give minus to the late pair, and plus to its opponents.")}
              </p>
            </>
          )}
        </div>
        <div class="stack">
          {entrant && (
            <Fetch url={session.api.url("/contest/absence", { entrant, ...(late && { last }) })}>
              {(sentences) => (
                <section class="card stack">
                  <Subheading>{t("What this will do")}</Subheading>
                  <BulletList notes={sentences} />
                </section>
              )}
            </Fetch>
          )}
          {entrant && !late && <LeavingPlayers session={session} entrant={entrant} />}
          {!entrant && swiss && contest.rounds < swiss.rounds && (
            <section class="card stack">
              <Subheading>{t("Was it never entered?")}</Subheading>
              <p>{t("It can join from the next round.")}</p>
              <Why question={t("How is it scored?")} manual="teams.html#swiss">
                <p>
                  {t(
                    "Each round already drawn counts as a void match that it lost, which is usually 6 VPs. If that is over half of the rounds, it takes no place.",
                  )}
                </p>
              </Why>
              <ActionButton run={addNewcomer}>{wording.add(contest.entrants + 1)}</ActionButton>
            </section>
          )}
        </div>
      </div>
    </Form>
  );
}
