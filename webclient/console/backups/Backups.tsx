/** Lets the director download or upload a backup, and lists the backups that can be restored. */
import { type Api, apiUrl, postSlowly } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { plural } from "../../shared/words";
import { Fetch, useLive, useSaved } from "../core/live";
import { capitalised } from "../core/phrases";
import { dateAndTime } from "../core/times";
import { navigate, href } from "../core/route";
import { useBox } from "../box/context";

const FORBIDDEN = 403;
type Offer = Api["BackupOffer"];

const restoreLink = (id: string) => href("box", "backups", encodeURIComponent(id));

export function Backups() {
  const { problem } = useLive(apiUrl("/console/backups/download/check"));
  const refusal = problem?.status === FORBIDDEN && problem.message;
  return (
    <Fetch url={apiUrl("/console/backups")}>
      {(offers) => (
        <>
          <LostSessions />
          <BackupList
            title="On the stick"
            offers={offers.filter(({ place }) => place === "stick")}
          />
          <section class="card stack">
            <h2>Keep a copy somewhere else</h2>
            <p>
              A backup holds every session, the settings and members’ details, so keep it private.
              It has no PIN or password in it.
            </p>
            {refusal && (
              <p class="notice">
                <b>A backup cannot be downloaded yet.</b> {refusal}
              </p>
            )}
            <div class="buttons">
              {!refusal && (
                <a class="button primary" href={apiUrl("/console/backups/download")} download>
                  Download a backup
                </a>
              )}
              <BackupUpload />
            </div>
          </section>
          <BackupList title="Kept here" offers={offers.filter(({ place }) => place !== "stick")} />
          <p class="quiet">Trickbox keeps one here after every round and every session.</p>
        </>
      )}
    </Fetch>
  );
}

function LostSessions() {
  const box = useBox();
  if (!box?.lost_sessions.length) return null;
  return (
    <section class="card stack">
      <h2>Damaged sessions</h2>
      {box.lost_sessions.map((title) => (
        <b key={title}>{title}</b>
      ))}
      <p>Any one of these brings a session back, and changes nothing else:</p>
      <ul>
        {box.hardware && <li>Put the club’s stick in.</li>}
        <li>
          Choose <b>Restore from a file</b>, and give it a backup that has the session. Then go
          back, without restoring it.
        </li>
        <li>
          <a href={href("import")}>Import</a> the session’s own file.
        </li>
      </ul>
    </section>
  );
}

function BackupUpload() {
  const saved = useSaved();
  const { busy, problem, run } = useAttempt();
  const send = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    run(async () => {
      try {
        const { id } = await postSlowly("/console/backups/upload", file, { name: file.name });
        saved();
        navigate(restoreLink(id));
      } finally {
        input.value = "";
      }
    });
  };
  return (
    <>
      <label class="button file">
        {busy ? "Checking the file…" : "Restore from a file"}
        <input type="file" disabled={busy} onChange={(event) => send(event.currentTarget)} />
      </label>
      <ProblemNotice problem={problem} />
    </>
  );
}

function BackupList({ title, offers }: { title: string; offers: Offer[] }) {
  if (!offers.length) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      <div class="list">
        {offers.map(({ id, place, about }) => (
          <a key={id} href={restoreLink(id)}>
            <span>
              <b>{dateAndTime(about.made)}</b>
              <span class="quiet">
                {place === "stick"
                  ? about.club
                  : place === "uploaded"
                    ? "Uploaded"
                    : capitalised(about.occasion)}
                {" · "}
                <span class="whole">{plural(about.sessions, "session")}</span>
              </span>
            </span>
          </a>
        ))}
      </div>
    </section>
  );
}
