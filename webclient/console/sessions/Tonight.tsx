/** Shows the session that the room is playing, or else the form that starts one. */
import { apiUrl } from "../../shared/api";
import { longDate } from "../../shared/Rankings";
import { BackupOnStick, TonightsAlerts } from "../box/Alerts";
import { useBox } from "../box/context";
import { PowerOff } from "../box/Health";
import { CorrectionsOnStick, ImportInvitation } from "../imports/ImportInvitation";
import { Fetch, useLive } from "../core/live";
import { QueriedSessionNotice } from "../results/ScoreQueries";
import { MissingSessionNotices } from "../results/UnplacedResults";
import { NewSession } from "./NewSession";
import { href, type Route } from "../core/route";
import { Session } from "./Session";
import { SessionList } from "./Sessions";
import { UnfinishedUploads } from "../export/UnfinishedUploads";

export function Tonight({ route }: { route: Route }) {
  // Importing that stick's sessions would bring neither the members nor the phones' results.
  const hasBackupOnStick = useBox()?.hardware?.sticks.some((each) => each.backups && !each.clubs);
  return (
    <Fetch url={apiUrl("/console/sessions", { latest: 20 })}>
      {(sessions) => {
        const tonight = sessions.find((each) => each.tonight);
        const inPlay = tonight && (!tonight.closed || route[0]);
        const waiting = sessions.filter(
          (each) => each.awaits_director && !(inPlay && each.tonight),
        );
        return (
          <>
            <TonightsAlerts finishing={route[0] === "finish"} />
            {!tonight && hasBackupOnStick && <BackupOnStick />}
            <MissingSessionNotices />
            {(tonight || !hasBackupOnStick) && <CorrectionsOnStick />}
            {!tonight && !hasBackupOnStick && <ImportInvitation />}
            {waiting.map((each) =>
              each.score_queries ? (
                <QueriedSessionNotice key={each.id} listing={each} />
              ) : (
                <p key={each.id} class="notice">
                  A table’s entry for {longDate(each.details.date)} needs your decision.{" "}
                  <a href={href("sessions", each.id)}>Look at it</a>.
                </p>
              ),
            )}
            {!inPlay && <UnfinishedUploads />}
            {!inPlay && tonight && <StillChecking session={tonight.id} />}
            {inPlay ? (
              <Session id={tonight.id} base={["tonight"]} route={route} />
            ) : (
              <div class="columns">
                <Fetch url={apiUrl("/console/settings")}>
                  {({ settings }) => <NewSession nights={settings.nights} earlier={sessions} />}
                </Fetch>
                {tonight && (
                  <section class="stack">
                    <h2>Last session</h2>
                    <SessionList sessions={[tonight]} />
                    <p class="links">
                      <a href={href("laws")}>Which law?</a>
                    </p>
                    <PowerOff />
                  </section>
                )}
              </div>
            )}
          </>
        );
      }}
    </Fetch>
  );
}

/** Warns that a new session would cut short the last one's correction period. */
function StillChecking({ session }: { session: string }) {
  const news = useLive(apiUrl("/console/sessions/{session}/timer", { session })).value?.news;
  return news?.countdown ? (
    <p class="notice">
      The players are still checking and saving their results. Starting another session takes those
      off their phones, and ends the correction period.
    </p>
  ) : null;
}
