/** Shows the cross-table, and one match with the rulings that the director can make on it. */
import { formatAddress } from "../../explorer/address";
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { Field, Form } from "../../shared/Form";
import { labelled } from "../../shared/language/labels";
import { localFigure, t, tContext } from "../../shared/language/translate";
import { Match } from "../../shared/results/Match";
import { pairNames } from "../../shared/results/pairNames";
import { useAttempt } from "../../shared/requests";
import { ActionButton, Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Heading } from "../core/Heading";
import { Fetch } from "../core/live";
import { capitalised, parseDecimal, UNITS_IN_SENTENCE } from "../core/wording/phrases";
import { Why } from "../core/Why";
import { HiddenBoardsNotice } from "../access/PlayingDirector";
import { entrantById, pairInFull, pairName, type SessionProps } from "../sessions/currentSession";
import { useContestChange } from "./contestActions";

const AWARD_PERCENTS = [40, 50, 60];
const AWARD_NAMES = [t("Average minus (40%)"), t("Average (50%)"), t("Average plus (60%)")];

/** Names a match's opponents, as in "v 4". */
const versus = (opponents = "") => t("v {opponents}", { opponents });

export function CrossTable({ session, table }: SessionProps & { table: Api["CrossTableView"] }) {
  const byRound = session.kind.drawsRounds;
  return (
    <section class="card stack">
      <h2>{t("Matches, in {unit}", { unit: UNITS_IN_SENTENCE[session.ranking_unit] })}</h2>
      <div class="grid cross">
        <table>
          <thead>
            <tr>
              <th scope="row">{byRound ? t("Round") : tContext("opponents", "Against")}</th>
              {table.headings.map((each, at) => (
                <th key={each} scope="col">
                  {byRound ? at + 1 : each}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map(({ id, title, cells }) => (
              <tr key={id}>
                <th scope="row">{capitalised(entrantById(session, id)?.label ?? title)}</th>
                {cells.map((cell, at) => (
                  <td key={at}>
                    {cell.map(({ match, points, against, finished, instead }) => (
                      <a
                        key={match}
                        class={`pace ${!match ? "sit_out" : finished ? "done" : points ? "playing" : ""}`}
                        href={match ? session.link("match", id, ...match.split("/")) : undefined}
                        aria-label={labelled(
                          title,
                          `${localFigure(points) || t("no score")} ${byRound && !match ? instead : versus(against || table.headings[at])}`,
                        )}
                      >
                        {localFigure(points)}{" "}
                        {byRound && <small>{match ? versus(against) : instead}</small>}
                      </a>
                    ))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="quiet">
        {t("Finished matches are green. Choose one to see it, or to rule on it.")}
      </p>
    </section>
  );
}

interface MatchProps extends SessionProps {
  side: string;
  match: Api["MatchView"];
}

export function MatchPage({
  session,
  side,
  match: key,
}: SessionProps & { side: string; match: string }) {
  const entrant = entrantById(session, side);
  const pair = entrant?.number ?? "";
  const teamName = entrant && "members" in entrant && entrant.name;
  return (
    <div class="stack">
      <Heading
        back={[session.link("ranking"), t("Ranking")]}
        about={entrant?.names.some(Boolean) && pairNames(entrant)}
      >
        {teamName ? pairInFull(session, side) : capitalised(entrant?.label ?? t("No such match"))}
      </Heading>
      <HiddenBoardsNotice session={session} />
      <Fetch url={session.api.url("/match", { key, side })}>
        {(match) => (
          <div class="columns">
            <div class="card stack">
              <Match
                match={match}
                unit={session.unit}
                boardLink={(board) => {
                  const address = formatAddress({ page: "result", pair, board });
                  return session.link("ranking", session.rules.method, address);
                }}
              />
            </div>
            <div class="stack">
              {session.kind.assignsBoardFigures && (
                <AssignBoardScore {...{ session, side, match }} />
              )}
              <VoidMatch {...{ session, side, match }} />
            </div>
          </div>
        )}
      </Fetch>
    </div>
  );
}

const sideLabels = ({ session, side, match }: MatchProps) =>
  [side, match.against].map((id) => {
    const entrant = entrantById(session, id);
    return entrant ? pairName(session, entrant) : "";
  });

function AssignBoardScore(props: MatchProps) {
  const { session, side, match } = props;
  const change = useContestChange(session);
  const [board, setBoard] = useDraft("board", match.boards[0]?.board ?? 0);
  const [typed, setTyped] = useDraft("figures", ["", ""]);
  const [startsOpen] = useState(typed.some(Boolean));
  const [own = "", other = ""] = typed;
  const imps = session.unit === "imps";
  const send = (figures: Api["AssignedFigures"]["figures"], text: string) =>
    change(session.api.post("/match/figures", { match: match.key, board, figures }), text);
  const submit = async () => {
    const figure = parseDecimal(own, "figures");
    const theirs = other.trim() ? parseDecimal(other, "other") : imps ? -figure : 2 - figure;
    await send(
      { [side]: figure, [match.against]: theirs },
      t("Board {board} has your figure.", { board }),
    );
  };
  const [one = "", two = ""] = sideLabels(props);
  const assigned = match.boards.some((each) => each.board === board && each.assigned);
  const buttons = [
    <button class="primary">{t("Assign it")}</button>,
    assigned && (
      <ActionButton run={() => send({}, t("Board {board} is compared again.", { board }))}>
        {t("Take it back")}
      </ActionButton>
    ),
  ];
  return (
    <details class="card" open={startsOpen}>
      <summary>
        <u>{imps ? t("Assign IMPs for a board") : t("Assign points for a board")}</u>
        <span class="quiet">
          {t("For a good result that the other table could not match: Law 86B")}
        </span>
      </summary>
      <Form attempt={useAttempt()} submit={submit} buttons={buttons} minor>
        <Select
          label={t("Board")}
          options={match.boards.map((each) => each.board)}
          value={board}
          onChoose={setBoard}
        />
        <Field
          label={t("For {who}", { who: one })}
          name="figures"
          value={own}
          onInput={(text) => setTyped([text, other])}
        />
        <Field
          label={t("For {who}", { who: two })}
          hint={t("Leave it empty for the two to balance.")}
          name="other"
          value={other}
          onInput={(text) => setTyped([own, text])}
        />
      </Form>
    </details>
  );
}

function VoidMatch(props: MatchProps) {
  const { session, side, match } = props;
  const change = useContestChange(session);
  const [awards, setAwards] = useDraft("awards", [40, 40]);
  const [startsOpen] = useState(awards.some((each) => each !== 40));
  const [ownAward = 40, otherAward = 40] = awards;
  const send = (percents: Api["VoidMatch"]["percents"], text: string) =>
    change(session.api.post("/match/void", { match: match.key, percents }), text);
  const submit = () =>
    send({ [side]: ownAward, [match.against]: otherAward }, t("The match is void."));
  const buttons = [
    <button class="danger">{t("Make it void")}</button>,
    match.void && (
      <ActionButton run={() => send({}, t("The match is scored again."))}>
        {t("Score it again")}
      </ActionButton>
    ),
  ];
  return (
    <details class="card" open={startsOpen}>
      <summary>
        <u>{t("Make the match void")}</u>
        <span class="quiet">
          {t("For the wrong seats: 40% each, or 60% each if the mistake was the director’s")}
        </span>
      </summary>
      <Form attempt={useAttempt()} submit={submit} buttons={buttons} minor>
        {sideLabels(props).map((name, at) => (
          <Select
            key={name}
            label={t("Award to {who}", { who: name })}
            options={AWARD_PERCENTS}
            value={awards[at]}
            onChoose={(chosen) => setAwards(awards.map((each, n) => (n === at ? chosen : each)))}
            show={(each) => AWARD_NAMES[AWARD_PERCENTS.indexOf(each)]}
          />
        ))}
        <Why question={t("How do the awards count?")}>
          <p>
            {t(
              "Average minus to one side and average plus to the other counts on half of the boards, as for a missed match. That is usually 6–14 in VPs.",
            )}
          </p>
        </Why>
      </Form>
    </details>
  );
}
