/** Shows a session that the room is playing, or else the form that starts one. */
import type { VNode } from "preact";
import { type Api, apiUrl } from "../../shared/api";
import { longDate } from "../../shared/Rankings";
import { BackupOnStick, TonightsAlerts } from "../box/Alerts";
import { useBox } from "../box/context";
import { PowerOff } from "../box/Health";
import { CorrectionsOnStick, ImportInvitation } from "../imports/ImportInvitation";
import { DueFixtures } from "../leagues/FixtureRow";
import { Fetch, useLive } from "../core/live";
import { QueriedSessionNotice } from "../results/ScoreQueries";
import { MissingSessionNotices } from "../results/UnplacedResults";
import { SessionSwitcher } from "./alongside/SessionSwitcher";
import { useShownSession } from "./alongside/shownSession";
import { NewSession } from "./NewSession";
import { href, type Route } from "../core/route";
import { Failed, Loading } from "../core/States";
import { useRecentSessions } from "./recentSessions";
import { Session } from "./Session";
import { SessionList } from "./Sessions";
import { UnfinishedUploads } from "../export/UnfinishedUploads";

export function Tonight({ route }: { route: Route }) {
  const { value: sessions, problem, reload } = useRecentSessions();
  if (sessions) return <TonightAmong sessions={sessions} route={route} />;
  return problem ? <Failed problem={problem} retry={reload} /> : <Loading />;
}

function TonightAmong({ sessions, route }: { sessions: Api["SessionListing"][]; route: Route }) {
  // Importing that stick's sessions would bring neither the members nor the phones' results.
  const hasBackupOnStick = useBox()?.hardware?.sticks.some((each) => each.backups && !each.clubs);
  const tonights = sessions.filter((each) => each.tonight);
  const { listing: tonight, base, within } = useShownSession(tonights, route);
  const inPlay = tonight && (!tonight.closed || within[0]);
  const waiting = sessions.filter((each) => each.awaits_director && !(inPlay && each.tonight));
  const newSession = (alongside: Api["TonightsSession"][]) => (
    <Fetch url={apiUrl("/console/settings")}>
      {({ settings }) => (
        <NewSession nights={settings.nights} earlier={sessions} inPlay={alongside} />
      )}
    </Fetch>
  );
  if (within[0] === "alongside") {
    return (
      <div class="narrow">
        <Fetch url={apiUrl("/console/tonight")}>
          {(now) => newSession(now.sessions.filter(({ closed }) => !closed))}
        </Fetch>
      </div>
    );
  }
  return (
    <>
      <TonightsAlerts finishing={within[0] === "finish"} />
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
      {!within[0] && <DueFixtures />}
      {!inPlay && <UnfinishedUploads />}
      {!inPlay && <StillChecking sessions={tonights} />}
      {inPlay && tonights.length > 1 && <SessionSwitcher current={tonight.id} />}
      {inPlay ? (
        <Session key={tonight.id} id={tonight.id} base={base} route={within} />
      ) : (
        <div class="columns">
          {newSession([])}
          {tonight && (
            <section class="stack">
              <h2>{tonights.length > 1 ? "Last sessions" : "Last session"}</h2>
              <SessionList sessions={tonights} />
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
}

/** Warns that a new session would cut short the correction period of any of these. */
function StillChecking({ sessions: [first, ...rest] }: { sessions: Api["SessionListing"][] }) {
  return first ? (
    <UnlessChecking session={first.id}>
      <StillChecking sessions={rest} />
    </UnlessChecking>
  ) : null;
}

function UnlessChecking({ session, children }: { session: string; children: VNode }) {
  const news = useLive(apiUrl("/console/sessions/{session}/timer", { session })).value?.news;
  return news?.countdown ? (
    <p class="notice">
      The players are still checking and saving their results. Starting another session takes those
      off their phones, and ends the correction period.
    </p>
  ) : (
    children
  );
}
