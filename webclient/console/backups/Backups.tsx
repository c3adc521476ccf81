/** Lets the director download or upload a backup, and lists the backups that can be restored. */
import { Archive, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { type Api, apiUrl } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { plural } from "../../shared/words";
import { Alerts } from "../box/Alerts";
import { FileButton } from "../core/Controls";
import { type Column, DataTable } from "../core/DataTable";
import { Heading, Subheading } from "../core/Heading";
import { Fetch, useLive, useSaved } from "../core/live";
import { Panes } from "../core/Panes";
import { capitalised } from "../core/phrases";
import { postFile, sendingStage } from "../core/postFile";
import { type ProgressStage, ServerProgress } from "../core/Progress";
import { href, navigate } from "../core/route";
import { Empty } from "../core/States";
import { dateAndTime } from "../core/times";
import { Why } from "../core/Why";
import { Restore, RESTORE_PROGRESS, restoreLink } from "./Restore";

const FORBIDDEN = 403;
type Offer = Api["BackupOffer"];

interface Props {
  box: Api["BoxView"];
  /** The id of the backup that is being looked at, if one is. */
  open?: string;
}

export function Backups({ box, open }: Props) {
  return (
    <Panes list={<BackupList box={box} open={open} />}>
      {open && <Restore key={open} id={open} />}
    </Panes>
  );
}

function BackupList({ box, open }: Props) {
  const saved = useSaved();
  const check = useLive(apiUrl("/console/backups/download/check")).problem;
  const refusal = check?.status === FORBIDDEN && check.message;
  const { problem, run } = useAttempt();
  const [stage, setStage] = useState<ProgressStage>();
  const upload = (file: File) =>
    run(async () => {
      const { id } = await postFile("/console/backups/upload", file, { name: file.name }, (share) =>
        setStage(sendingStage(file, share)),
      ).finally(() => setStage(undefined));
      saved();
      navigate(restoreLink(id));
    });
  const download = !refusal && !open && (
    <a class="button primary" href={apiUrl("/console/backups/download")} download>
      Download a backup
    </a>
  );
  return (
    <>
      <Heading actions={download} about="A backup holds members’ details, so keep it private.">
        Backups
      </Heading>
      <div class="buttons">
        <FileButton onChoose={([file]) => file && upload(file)}>
          <Upload /> Restore from a file
        </FileButton>
      </div>
      {/* An undo restores from here, so the server is asked even when no file is being sent. */}
      {(stage || !open) && <ServerProgress url={RESTORE_PROGRESS} otherwise={stage} />}
      <ProblemNotice problem={problem} />
      {refusal && (
        <p class="notice">
          <b>A backup cannot be downloaded yet.</b> {refusal}
        </p>
      )}
      <Alerts box={box} page="backups" />
      <LostSessions box={box} />
      <Fetch url={apiUrl("/console/backups")}>
        {(offers) =>
          offers.length ? (
            <>
              <BackupTable title="On the stick" offers={offers.filter(isOnStick)} open={open} />
              <BackupTable
                title="Kept here"
                offers={offers.filter((each) => !isOnStick(each))}
                open={open}
              />
            </>
          ) : (
            <Empty icon={Archive} title="No backup has been made yet">
              Trickbox keeps one here after every round and every session.
            </Empty>
          )
        }
      </Fetch>
      <Why question="Why keep a copy somewhere else?" manual="backups.html">
        <p>
          Trickbox keeps a backup here after every round and every session. Those would be lost with
          this computer, so download one now and then.
        </p>
        <p>It has every session, the members and the settings, but no PIN or password.</p>
      </Why>
    </>
  );
}

function LostSessions({ box }: Props) {
  if (!box.lost_sessions.length) return null;
  return (
    <section class="card stack">
      <Subheading>Damaged sessions</Subheading>
      {box.lost_sessions.map((title) => (
        <p key={title}>
          <b>{title}</b>
        </p>
      ))}
      <p>Any one of these brings a session back, and changes nothing else:</p>
      <ul class="notes">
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

const isOnStick = ({ place }: Offer) => place === "stick";
const occasionOf = ({ place, about }: Offer) =>
  place === "uploaded" ? "Uploaded" : capitalised(about.occasion);

const figure = (title: string, of: (offer: Offer) => number): Column<Offer> => ({
  title,
  cell: (offer) => of(offer).toLocaleString("en-GB"),
  sortBy: of,
  greatestFirst: true,
  number: true,
  wide: true,
});

const COLUMNS: Column<Offer>[] = [
  {
    title: "Made",
    // A stick may have come from another club.
    cell: (offer) =>
      dateAndTime(offer.about.made) + (isOnStick(offer) ? `, ${offer.about.club}` : ""),
    sortBy: ({ about }) => Date.parse(about.made),
  },
  { title: "Occasion", cell: occasionOf, sortBy: occasionOf, wide: true },
  figure("Sessions", ({ about }) => about.sessions),
  figure("Members", ({ about }) => about.members),
];

function BackupTable({ title, offers, open }: { title: string; offers: Offer[]; open?: string }) {
  if (!offers.length) return null;
  return (
    <>
      <Subheading>{title}</Subheading>
      <DataTable
        label={title}
        rows={offers}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        link={({ id }) => restoreLink(id)}
        current={open}
        summary={(offer) => `${occasionOf(offer)} · ${plural(offer.about.sessions, "session")}`}
      />
    </>
  );
}
