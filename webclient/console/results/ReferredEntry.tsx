/** Asks the director to use or set aside a table's entry that could not be scored as it stood. */
import type { Api } from "../../shared/api";
import { ActionButton } from "../core/Controls";
import { useSaved } from "../core/live";
import { Task } from "../core/Tasks";
import { ResultMark } from "./ResultLine";
import { roundName, type SessionProps } from "../sessions/currentSession";

export function ReferredEntry({
  session,
  referral,
}: SessionProps & { referral: Api["ReferralView"] }) {
  const saved = useSaved();
  const { table, round, board, reason, asked, outcome, score, standing, usable } = referral;
  const settle = async (use: boolean) => {
    const { id } = await session.api.post(
      "/referrals/{referral}",
      { use },
      { referral: referral.id },
    );
    saved({
      text: `The entry for board ${board} is ${use ? "now scored" : "set aside"}.`,
      undo: () => session.api.post("/undo", { id }),
    });
  };
  return (
    <Task kind="urgent">
      <h3>
        {asked
          ? `Table ${table} asks to correct board ${board}`
          : `Board ${board} at table ${table} needs your decision`}
      </h3>
      <p>
        {asked
          ? `North and East have confirmed it, for round ${roundName(session, round, table)}.`
          : `An entry for round ${roundName(session, round, table)} was not scored, because ${reason}.`}
      </p>
      {outcome ? (
        <p>
          The entry: <ResultMark outcome={outcome} score={score} />
          <br />
          Scored now:{" "}
          {standing ? <ResultMark outcome={standing} score={referral.standing_score} /> : "nothing"}
        </p>
      ) : (
        <p>It is hidden until you have played the board. You can decide now, or then.</p>
      )}
      <div class="buttons">
        {usable && <ActionButton run={() => settle(true)}>Use the entry</ActionButton>}
        <ActionButton run={() => settle(false)}>Set it aside</ActionButton>
      </div>
    </Task>
  );
}
