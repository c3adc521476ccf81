/** Lets the director check and finish a session, and then offers its files. */
import { type Api, asProblem } from "../../shared/api";
import { plural } from "../../shared/words";
import { SessionStick } from "../usb/SessionStick";
import { ActionButton } from "../core/Controls";
import { Heading } from "../core/Heading";
import { WithholdDeals } from "../deals/SessionDeals";
import { Fetch, useSaved } from "../core/live";
import { useUnsentLines, UnsentLines } from "../paper/UnsentLines";
import { CorrectionPeriod } from "../room/CorrectionPeriod";
import { navigate } from "../core/route";
import { UploadSession } from "../export/UploadSession";
import { PreUploadChecks } from "../export/PreUploadChecks";
import { DealsInPlayAgain, SameBoards } from "./alongside/SameBoards";
import { FinishEarly } from "./FinishEarly";
import { Reopen } from "./Reopen";
import { type SessionProps, resultCounts } from "./currentSession";
import { UnpaidNotice } from "../money/TakingsTotals";

const UNFINISHED_TOPICS: Api["ConcernTopic"][] = [
  "referrals",
  "held_lines",
  "queries",
  "score_queries",
  "results",
  "names",
];

interface FinishPageProps extends SessionProps {
  concerns: Api["Concern"][];
  /** What finishing would give away, if boards are still to be played. */
  early: Api["EarlyFinish"] | null;
}

/** The address is `finish`, or `finish/early` for the question asked while play goes on. */
export function Finish({ session, screen }: SessionProps & { screen?: string }) {
  return (
    <Fetch url={session.api.url("/finish")}>
      {({ early }) =>
        early && screen === "early" ? (
          <FinishEarly session={session} early={early} />
        ) : (
          <Fetch url={session.api.url("/check")}>
            {(concerns) => <FinishPage session={session} concerns={concerns} early={early} />}
          </Fetch>
        )
      }
    </Fetch>
  );
}

function FinishPage({ session, concerns, early }: FinishPageProps) {
  const saved = useSaved();
  const { closed, files_refused, files_wait_for } = session;
  const hasFiles = resultCounts(session).entered > 0 && !files_refused;
  const unsent = useUnsentLines(session);
  const complete =
    !early && !unsent.length && !concerns.some(({ topic }) => UNFINISHED_TOPICS.includes(topic));
  const finish = async () => {
    try {
      await session.api.post("/finish", null, { only_if_over: true });
    } catch (error) {
      if (asProblem(error).field !== "only_if_over") throw error;
      navigate(session.link("finish", "early"));
    }
    saved();
  };
  return (
    <div class="narrow stack">
      <Heading>{closed ? "Results and files" : "Finish the session"}</Heading>
      {complete && !closed && <AllEnteredNotice session={session} />}
      <UnsentLines session={session} unsent={unsent} />
      <PreUploadChecks session={session} concerns={concerns} />
      {(session.source === "here" || concerns.some(({ topic }) => topic === "club")) && (
        <ClubDetailsNotice session={session} />
      )}
      {session.tonight ? <SameBoards session={session} /> : <DealsInPlayAgain session={session} />}
      <UnpaidNotice session={session} />
      {session.hands.boards.length > 0 && <WithholdDeals session={session} />}
      {closed ? (
        <>
          {session.tonight && <CorrectionPeriod session={session} />}
          {files_refused && (
            <p class="notice">
              <b>The files are not ready for you yet.</b> {files_refused}
            </p>
          )}
          {hasFiles && <SessionStick session={session} />}
          {hasFiles && <ResultFiles session={session} />}
          {hasFiles && !session.details.practice && <UploadSession session={session} />}
          <Reopen session={session} />
          {!files_refused && !files_wait_for.length && <SessionFileCard session={session} />}
        </>
      ) : (
        <>
          <p>
            Finishing stops entry at the tables, posts the results for the players to check, and
            makes the files. You can reopen the session to correct it.
          </p>
          <div class="buttons">
            <ActionButton primary={complete} run={finish}>
              {complete ? "Finish the session" : "Finish anyway"}
            </ActionButton>
          </div>
          {hasFiles && <SessionStick session={session} />}
        </>
      )}
    </div>
  );
}

function AllEnteredNotice({ session }: SessionProps) {
  const onPaperAlone = session.sections.some((each) => each.paper_boards);
  return (
    <p class="notice good">
      Every result and every name is in.
      {onPaperAlone &&
        ` With no movement, that is judged from the travellers. Check that you have no more than ${plural(session.boards.length, "board")}.`}
    </p>
  );
}

function ClubDetailsNotice({ session }: SessionProps) {
  const saved = useSaved();
  const take = async () => {
    await session.api.post("/club-details");
    saved({ text: "The files now use the club’s current details." });
  };
  return session.club_details_differ ? (
    <div class="notice stack">
      <p>
        The club’s details have changed since this session. Its files have the old ones.
        {session.details.ecats_session != null && " A correction for ECATS must keep the old ones."}
      </p>
      <ActionButton run={take}>Use the current details</ActionButton>
    </div>
  ) : null;
}

function SessionFileCard({ session }: SessionProps) {
  return (
    <section class="card stack">
      <p>
        {session.source === "copy"
          ? "To take your corrections back, save the session file on the club’s stick. The box will offer to bring them in."
          : "The session file takes this session to another Trickbox, to be corrected and brought back. Never publish it."}
      </p>
      <div class="buttons">
        <a class="button" href={session.api.url("/file")} download>
          Download the session file
        </a>
      </div>
    </section>
  );
}

function ResultFiles({ session }: SessionProps) {
  const ecats = session.details.ecats_session != null;
  const { boards, suspect, withheld } = session.hands;
  const hasHands = boards.length > suspect.length && !withheld && !session.files_wait_for.length;
  return (
    <section class="card stack">
      <p>
        {session.details.practice
          ? "This was a practice session, so the folder has the reports but nothing to upload."
          : `The folder has the files for Bridgewebs${ecats ? ", ECATS" : ""} and your national body, the reports and competitions, and a note saying which goes where.`}
      </p>
      <div class="buttons">
        <a class="button primary" href={session.api.url("/export.zip")} download>
          Download the files (zip)
        </a>
        <a class="button" href={session.api.url("/results.htm")} target="_blank" rel="noopener">
          View or print the results
        </a>
        {hasHands && (
          <a class="button" href={session.api.url("/hands.pdf")} download>
            Hand records (PDF)
          </a>
        )}
      </div>
    </section>
  );
}
