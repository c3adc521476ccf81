/** Lets the director download or upload a backup, and lists the backups that can be restored. */
import { Archive, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { type Api, apiUrl } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { tRich } from "../../shared/language/rich";
import { t, tContext, tPlural } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import { Alerts } from "../box/Alerts";
import { FileButton } from "../core/Controls";
import { type Column, DataTable } from "../core/DataTable";
import { Heading, Subheading } from "../core/Heading";
import { Fetch, useLive, useSaved } from "../core/live";
import { Panes } from "../core/Panes";
import { capitalised, withThousands } from "../core/wording/phrases";
import { postFile, sendingStage } from "../core/requests/postFile";
import { type ProgressStage, ServerProgress } from "../core/Progress";
import { href, navigate } from "../core/route";
import { Empty } from "../core/States";
import { dateAndTime } from "../core/wording/times";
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
      {t("Download a backup")}
    </a>
  );
  return (
    <>
      <Heading actions={download} about={t("A backup holds members’ details, so keep it private.")}>
        {t("Backups")}
      </Heading>
      <div class="buttons">
        <FileButton onChoose={([file]) => file && upload(file)}>
          <Upload /> {t("Restore from a file")}
        </FileButton>
      </div>
      {/* An undo restores from here, so the server is asked even when no file is being sent. */}
      {(stage || !open) && <ServerProgress url={RESTORE_PROGRESS} otherwise={stage} />}
      <ProblemNotice problem={problem} />
      {refusal && (
        <p class="notice">
          <b>{t("A backup cannot be downloaded yet.")}</b> {refusal}
        </p>
      )}
      <Alerts box={box} page="backups" />
      <LostSessions box={box} />
      <Fetch url={apiUrl("/console/backups")}>
        {(offers) =>
          offers.length ? (
            <>
              <BackupTable
                title={t("On the stick")}
                offers={offers.filter(isOnStick)}
                open={open}
              />
              <BackupTable
                title={t("Kept here")}
                offers={offers.filter((each) => !isOnStick(each))}
                open={open}
              />
            </>
          ) : (
            <Empty icon={Archive} title={t("No backup has been made yet")}>
              {t("Trickbox keeps one here after every round and every session.")}
            </Empty>
          )
        }
      </Fetch>
      <Why question={t("Why keep a copy somewhere else?")} manual="backups.html">
        <p>
          {t(
            "Trickbox keeps a backup here after every round and every session. Those would be lost with this computer, so download one now and then.",
          )}
        </p>
        <p>{t("It has every session, the members and the settings, but no PIN or password.")}</p>
      </Why>
    </>
  );
}

function LostSessions({ box }: Props) {
  if (!box.lost_sessions.length) return null;
  return (
    <section class="card stack">
      <Subheading>{t("Damaged sessions")}</Subheading>
      {box.lost_sessions.map((title) => (
        <p key={title}>
          <b>{title}</b>
        </p>
      ))}
      <p>{t("Any one of these brings a session back, and changes nothing else:")}</p>
      <ul class="notes">
        {box.hardware && <li>{t("Put the club’s stick in.")}</li>}
        <li>
          {tRich(
            "Choose <b>Restore from a file</b>, and give it a backup that has the session. Then go back, without restoring it.",
          )}
        </li>
        <li>
          {tRich("<link>Import</link> the session’s own file.", {
            link: (text) => <a href={href("import")}>{text}</a>,
          })}
        </li>
      </ul>
    </section>
  );
}

const isOnStick = ({ place }: Offer) => place === "stick";
const occasionOf = ({ place, about }: Offer) =>
  place === "uploaded" ? t("Uploaded") : capitalised(about.occasion);

const figure = (title: string, of: (offer: Offer) => number): Column<Offer> => ({
  title,
  cell: (offer) => withThousands(of(offer)),
  sortBy: of,
  greatestFirst: true,
  number: true,
  wide: true,
});

const COLUMNS: Column<Offer>[] = [
  {
    title: tContext("when a backup was made", "Made"),
    // A stick may have come from another club.
    cell: (offer) =>
      dateAndTime(offer.about.made) + (isOnStick(offer) ? `, ${offer.about.club}` : ""),
    sortBy: ({ about }) => Date.parse(about.made),
  },
  { title: t("Occasion"), cell: occasionOf, sortBy: occasionOf, wide: true },
  figure(t("Sessions"), ({ about }) => about.sessions),
  figure(t("Members"), ({ about }) => about.members),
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
        summary={(offer) =>
          `${occasionOf(offer)} · ${tPlural("{count} session", "{count} sessions", offer.about.sessions)}`
        }
      />
    </>
  );
}
