/** Shows a knock-out on the Room tab: what it needs next, its chart, and ways to end a match. */
import { useState } from "preact/hooks";
import { type Api, Problem } from "../../../shared/api";
import { BracketChart } from "../../../shared/results/BracketChart";
import { Form, ProblemNotice } from "../../../shared/Form";
import { t } from "../../../shared/language/translate";
import { useAttempt } from "../../../shared/requests";
import { ActionButton, Select } from "../../core/Controls";
import { useDraft } from "../../core/drafts";
import { Fetch, useLive } from "../../core/live";
import { FinishLink } from "../../room/FinishLink";
import { Collapsible } from "../../seating/library/MovementDescription";
import { Papers } from "../../seating/library/Papers";
import type { SessionProps } from "../../sessions/currentSession";
import { useContestChange } from "../contestActions";
import { type Length, MatchLength } from "./MatchLength";

const PAPERS: Record<"chart" | "scorecards", [name: string, about: string]> = {
  chart: [t("The chart"), t("On one A4 sheet, with the results so far")],
  scorecards: [t("Scorecards"), t("One for each pair, with lines for the rounds to come")],
};

/** The button at the foot of the Room tab submits the form with this id. */
const NEXT_BOARDS_FORM = "next-boards";

interface Props extends SessionProps {
  view: Api["KnockOutView"];
}

export function KnockOutRoom({ session }: SessionProps) {
  return (
    <Fetch url={session.api.url("/contest/knock-out")}>
      {(view) => (
        <>
          {view.warnings.map((each) => (
            <p key={each} class="notice">
              {each}
            </p>
          ))}
          {!session.closed && <NextTask key={view.seen} session={session} view={view} />}
          {view.chart && (
            <section class="card">
              <BracketChart chart={view.chart} />
            </section>
          )}
        </>
      )}
    </Fetch>
  );
}

function NextTask({ session, view }: Props) {
  const change = useContestChange(session);
  const attempt = useAttempt();
  const [length, setLength] = useDraft<Length>(`match length after ${view.seen}`, {
    boards: view.boards,
    stanzas: view.stanzas,
  });
  const { task, round_name, seen } = view;
  const isLoneMatch = view.chart?.rounds.length === 1;
  if (task === "finish")
    return (
      <p class="notice good">
        {isLoneMatch ? t("The match is decided.") : t("The final is decided.")}
      </p>
    );
  if (task !== "round" && task !== "extra_boards") return null;
  const level = isLoneMatch
    ? t("The match is level")
    : // Translators: {roundName} is a stage, such as "Semi-finals". Level means tied.
      t("{roundName}: a match is level", { roundName: round_name });
  const send = () =>
    change(
      session.api.post("/contest/knock-out/next", { seen, ...length }),
      task === "round"
        ? t("The next matches are on the phones.")
        : t("The extra boards are on the phones."),
    );
  const submit = (event: Event) => {
    event.preventDefault();
    attempt.run(send);
  };
  return (
    <section class="card stack">
      <h2>{task === "round" ? t("Next: {roundName}", { roundName: round_name }) : level}</h2>
      <p class="quiet">{t("Let the teams check their scores first.")}</p>
      <form id={NEXT_BOARDS_FORM} class="stack" onSubmit={submit}>
        <MatchLength view={view} value={length} set={setLength} />
        <ProblemNotice problem={attempt.problem} />
      </form>
      {task === "extra_boards" && <RecordLoss session={session} view={view} reason="lot" />}
    </section>
  );
}

/** The button for the next step, which is to send the next boards or to finish. */
export function KnockOutAction({ session }: SessionProps) {
  const task = useLive(session.api.url("/contest/knock-out")).value?.task;
  if (task === "finish") return <FinishLink session={session} />;
  if (task !== "round" && task !== "extra_boards") return null;
  return (
    <button class="primary" form={NEXT_BOARDS_FORM}>
      {task === "round" ? t("Send it to the phones") : t("Play the extra boards")}
    </button>
  );
}

const LOSS_WORDS: Record<Api["LossReason"], [summary: string, question: string]> = {
  conceded: [t("A team concedes, or has not come"), t("Which team is out?")],
  lot: [t("No time? Toss a coin"), t("Which team lost the toss?")],
};

function RecordLoss({ session, view, reason }: Props & { reason: Api["LossReason"] }) {
  const change = useContestChange(session);
  const [chosen, setChosen] = useState<string>();
  const [summary, question] = LOSS_WORDS[reason];
  const teams = view.still_in.filter(({ level }) => level || reason === "conceded");
  const team = teams.find(({ id }) => id === chosen);
  const save = async () => {
    if (!team) throw new Problem(t("Choose the team."), 422, "team");
    const loss = { team: team.id, round: team.round, reason };
    await change(
      session.api.post("/contest/knock-out/loss", loss),
      t("{team} is out.", { team: team.name }),
    );
    setChosen(undefined);
  };
  return (
    <Collapsible title={summary}>
      <Form
        minor
        attempt={useAttempt()}
        submit={save}
        buttons={<button class="danger">{t("Put its opponents through")}</button>}
      >
        <Select
          name="team"
          label={question}
          options={[undefined, ...teams.map(({ id }) => id)]}
          value={team?.id}
          onChoose={setChosen}
          show={(id) => teams.find((each) => each.id === id)?.name ?? t("Choose…")}
        />
      </Form>
    </Collapsible>
  );
}

/** Offers the chart to print, a concession and a change of mind, beside the grid of tables. */
export function KnockOutCard({ session }: SessionProps) {
  const change = useContestChange(session);
  const takeBack = ({ seen }: Api["KnockOutView"]) =>
    change(
      session.api.post("/contest/knock-out/take-back", { seen }),
      t("Those boards are off the phones."),
    );
  return (
    <Fetch url={session.api.url("/contest/knock-out")}>
      {(view) => (
        <>
          {!session.closed && (view.still_in.length > 0 || view.may_take_back) && (
            <section class="card stack">
              <h2>{t("The knock-out")}</h2>
              {view.still_in.length > 0 && (
                <RecordLoss session={session} view={view} reason="conceded" />
              )}
              {view.may_take_back && (
                <ActionButton danger run={() => takeBack(view)}>
                  {t("Take back the last boards sent")}
                </ActionButton>
              )}
            </section>
          )}
          <Papers
            papers={PAPERS}
            pdfUrl={(paper, language) =>
              paper === "chart"
                ? session.api.url("/contest/knock-out/chart.pdf", { language })
                : session.api.url("/contest/papers/{paper}.pdf", { paper, language })
            }
            sendToStick={() => session.api.postSlowly("/contest/knock-out/chart/stick")}
          />
        </>
      )}
    </Fetch>
  );
}
