/** Lists everything to see to before a session is finished, or its files are sent. */
import type { Api } from "../../shared/api";
import { tRichPlural } from "../../shared/language/rich";
import { t, tPlural } from "../../shared/language/translate";
import { ActionButton } from "../core/Controls";
import { useLive, useSaved } from "../core/live";
import { Task, Tasks } from "../core/Tasks";
import { PreUploadChecks } from "../export/PreUploadChecks";
import { UnsentLines, useUnsentLines } from "../paper/UnsentLines";
import { useWaitingLines, WaitingLines } from "../paper/WaitingLines";
import { DealsInPlayAgain, SameBoards } from "./alongside/SameBoards";
import { type CurrentSession, resultCounts, type SessionProps } from "./currentSession";

const UNFINISHED_TOPICS: Api["ConcernTopic"][] = [
  "referrals",
  "held_lines",
  "queries",
  "score_queries",
  "results",
  "names",
];

export interface FinishProps extends SessionProps {
  concerns: Api["Concern"][];
  /** What finishing would give away, if boards are still to be played. */
  early: Api["EarlyFinish"] | null;
}

/** Returns whether every result and name is in, and nothing waits for the director. */
export function useIsComplete({ session, concerns, early }: FinishProps): boolean {
  const unsent = useUnsentLines(session);
  const waiting = useWaitingLines(session);
  const isUnfinished = concerns.some(({ topic }) => UNFINISHED_TOPICS.includes(topic));
  return !early && !unsent.length && !waiting.length && !isUnfinished;
}

export function FinishChecks(props: FinishProps) {
  const { session, concerns, early } = props;
  const isComplete = useIsComplete(props);
  const isAbout = (wanted: Api["ConcernTopic"]) => concerns.some(({ topic }) => topic === wanted);
  return (
    <Tasks title={t("Checks")}>
      {session.closed && session.files_refused && (
        <Task>
          <b>{t("The files are not ready for you yet.")}</b> {session.files_refused}
        </Task>
      )}
      {isComplete && resultCounts(session).entered > 0 && <AllEntered session={session} />}
      {early && !isAbout("results") && <Task>{early.still_to_play}</Task>}
      <UnsentLines session={session} />
      <WaitingLines session={session} />
      {session.tonight ? <SameBoards session={session} /> : <DealsInPlayAgain session={session} />}
      <PreUploadChecks session={session} concerns={concerns} />
      {(session.source === "here" || isAbout("club")) && <OldClubDetails session={session} />}
      <UnsettledMoney session={session} />
    </Tasks>
  );
}

const isOnPaperAlone = ({ sections }: CurrentSession) => sections.some((each) => each.paper_boards);

function AllEntered({ session }: SessionProps) {
  return (
    <Task kind="done">
      {t("Every result and every name is in.")}{" "}
      {isOnPaperAlone(session) &&
        tPlural(
          "With no movement, that is judged from the travellers. Check that you have no more than {count} board.",
          "With no movement, that is judged from the travellers. Check that you have no more than {count} boards.",
          session.boards.length,
        )}
    </Task>
  );
}

function OldClubDetails({ session }: SessionProps) {
  const saved = useSaved();
  const take = async () => {
    await session.api.post("/club-details");
    saved({ text: t("The files now use the club’s current details.") });
  };
  return session.club_details_differ ? (
    <Task
      kind="info"
      actions={<ActionButton run={take}>{t("Use the current details")}</ActionButton>}
    >
      {t("The club’s details have changed since this session. Its files have the old ones.")}{" "}
      {session.details.ecats_session != null && t("A correction for ECATS must keep the old ones.")}
    </Task>
  ) : null;
}

function UnsettledMoney({ session }: SessionProps) {
  const { value } = useLive(session.api.url("/takings"));
  const unsettled = value?.bills.filter((each) => each.unpaid).length;
  return unsettled ? (
    <Task kind="info">
      {tRichPlural(
        "<link>Table money</link> is not settled for {count} player. That can wait until later.",
        "<link>Table money</link> is not settled for {count} players. That can wait until later.",
        unsettled,
        { link: (text) => <a href={session.link("money")}>{text}</a> },
      )}
    </Task>
  ) : null;
}
