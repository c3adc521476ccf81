/** Lists what is still owed from earlier nights: an upload, a collection, a finish or a backup. */
import { Archive, CloudUpload, Flag, type LucideIcon, TriangleAlert, Usb } from "lucide-preact";
import { useContext, useState } from "preact/hooks";
import { type Api, apiUrl, post } from "../../shared/api";
import { t, tContext, tPlural } from "../../shared/language/translate";
import { fullDate } from "../../shared/language/dates";
import { useFetched } from "../../shared/requests";
import { useBox } from "../box/context";
import { ActionButton } from "../core/Controls";
import { LiveContext, useLive } from "../core/live";
import { Menu } from "../core/Menu";
import { useRoomForPanes } from "../core/Panes";
import { sessionTitle } from "../core/wording/phrases";
import { href } from "../core/route";
import { sessionApi } from "../core/requests/sessionApi";
import { Task, Tasks } from "../core/Tasks";
import { UnfinishedUpload } from "../export/UnfinishedUploads";

const MOST_LISTED = 4;
const OUTSTANDING = apiUrl("/console/outstanding");
const UNFINISHED_UPLOADS = apiUrl("/console/uploads/unfinished");

const REASONS: Record<Api["OwedReason"], [icon: LucideIcon, state: string, action: string]> = {
  // Translators: Here and in the next messages, "it" is a session.
  unfinished: [Flag, t("It was never finished."), t("Finish it")],
  reopened: [Flag, t("It was reopened, and is not finished again."), t("Finish it")],
  not_uploaded: [CloudUpload, t("It is not on Bridgewebs yet."), t("Send it")],
  changed_since_upload: [
    CloudUpload,
    t("It has changed since it was uploaded."),
    t("Send it again"),
  ],
  not_collected: [Usb, t("Nobody has collected its files."), t("Get the files")],
  changed_since_collection: [
    Usb,
    t("It has changed since its files were collected."),
    t("Get the files"),
  ],
};

export function StillToDo() {
  const outstanding = useLive(OUTSTANDING).value;
  const uploads = useLive(UNFINISHED_UPLOADS).value;
  return <OwedList outstanding={outstanding} uploads={uploads} />;
}

/** During play the list is fetched again only after the director's own saves, not after every result. */
export function OwedDuringPlay() {
  const { saves } = useContext(LiveContext);
  const outstanding = useFetched(OUTSTANDING, saves).value;
  const uploads = useFetched(UNFINISHED_UPLOADS, saves).value;
  return <OwedList outstanding={outstanding} uploads={uploads} />;
}

interface ListProps {
  outstanding?: Api["Outstanding"];
  uploads?: Api["UnfinishedUpload"][];
}

function OwedList({ outstanding, uploads = [] }: ListProps) {
  const [all, setAll] = useState(false);
  const isWide = useRoomForPanes();
  const sessions = outstanding?.sessions.filter(
    (owed) => !uploads.some((e) => e.session === owed.session),
  );
  const tasks = [
    ...uploads.map((each) => (
      <Task key={each.session} icon={CloudUpload}>
        <UnfinishedUpload {...each} />
      </Task>
    )),
    ...(sessions ?? []).map((each) => <OwedSession key={each.session} {...each} />),
    ...(outstanding?.backup_due ? [<BackupDue key="backup" />] : []),
  ];
  if (!tasks.length) return null;
  // On a phone the list would push the form for tonight's session off the screen.
  if (!isWide && !all)
    return (
      <button class="owed-count" aria-expanded={false} onClick={() => setAll(true)}>
        <TriangleAlert />{" "}
        {tPlural("{count} thing still to do", "{count} things still to do", tasks.length)}
      </button>
    );
  const shown = all ? tasks : tasks.slice(0, MOST_LISTED);
  return (
    <Tasks title={t("Still to do")} more={[tasks.length - shown.length, () => setAll(true)]}>
      {shown}
    </Tasks>
  );
}

function OwedSession({ session, details, reason }: Api["OwedSession"]) {
  const { saved } = useContext(LiveContext);
  const [icon, state, action] = REASONS[reason];
  const dismiss = () =>
    sessionApi(session)
      .post("/outstanding/dismiss")
      .then(() => saved());
  return (
    <Task icon={icon}>
      <div class="owed">
        <p>
          <b>
            {sessionTitle(details)}, {fullDate(details.date)}.
          </b>{" "}
          {state} <a href={href("sessions", session, "finish")}>{action}</a>
        </p>
        {reason !== "unfinished" && reason !== "reopened" && (
          <Menu label={t("More about {date}", { date: fullDate(details.date) })}>
            <ActionButton run={dismiss}>{t("It was dealt with another way")}</ActionButton>
          </Menu>
        )}
      </div>
    </Task>
  );
}

function BackupDue() {
  const { saved } = useContext(LiveContext);
  const warning = useBox()?.hardware
    ? t("No recent backup is kept away from the box.")
    : t("No recent backup is kept away from this computer.");
  const dismiss = () => post("/console/outstanding/dismiss-backups").then(() => saved());
  return (
    <Task icon={Archive}>
      <div class="owed">
        <p>
          <b>{warning}</b> <a href={href("box", "backups")}>{tContext("a backup", "Take one")}</a>
        </p>
        <Menu label={t("More about backups")}>
          <ActionButton run={dismiss}>{t("The club backs up another way")}</ActionButton>
        </Menu>
      </div>
    </Task>
  );
}
