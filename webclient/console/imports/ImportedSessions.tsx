/**
 * Shows the sessions of an import as a table: which are new, the same or changed, and what changed.
 */
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { type Api, post } from "../../shared/api";
import { ActionButton, Select } from "../core/Controls";
import { useSaved } from "../core/live";
import { Collapsible, BulletList } from "../seating/library/MovementDescription";
import { href } from "../core/route";
import "./imports.css";

type Status = Api["NightStatus"];
type ImportedSession = Api["ImportedNight"] & { file: string };

const FIRST_PAGE_SIZE = 10;
const LATER_PAGE_SIZE = 100;
const MOST_CHANGES_UNFOLDED = 5;

/** The statuses are in the table's order, which begins with those that most need a look. */
const STATUS_LABELS: Record<Status, string> = {
  changed: "Changed",
  kept: "Differs, kept",
  restored: "Back from the bin",
  in_bin: "In the bin",
  new: "New",
  same: "Same",
};
const STATUSES = Object.keys(STATUS_LABELS) as Status[];

/** Returns every session in the report, with the status that the scorer's answers would give it. */
export function importedSessionsOf(
  report: Api["ImportReport"],
  answers: Record<string, string> = {},
) {
  const byFile = report.files.map(({ name, nights = [] }) =>
    nights.map((night): ImportedSession => {
      const answer = night.question ? answers[night.question] : undefined;
      return {
        ...night,
        file: name,
        status: answer ? statusAfterAnswer(night.status, answer) : night.status,
      };
    }),
  );
  return ([] as ImportedSession[]).concat(...byFile);
}

function statusAfterAnswer(suggested: Status, answer: string): Status {
  if (suggested === "restored" || suggested === "in_bin")
    return answer === "here" ? "in_bin" : "restored";
  return answer === "here" ? "kept" : answer === "both" ? "new" : "changed";
}

const compareSessions = (one: ImportedSession, other: ImportedSession) =>
  Number(Boolean(other.question)) - Number(Boolean(one.question)) ||
  STATUSES.indexOf(one.status) - STATUSES.indexOf(other.status) ||
  other.date.localeCompare(one.date) ||
  one.file.localeCompare(other.file);

/** Once the sessions are `saved`, each title is a link, and a correction can be undone. */
export function ImportedSessions({
  nights,
  saved,
}: {
  nights: ImportedSession[];
  saved?: boolean;
}) {
  const [chosen, setChosen] = useState<Status>();
  const [most, setMost] = useState(FIRST_PAGE_SIZE);
  if (!nights.length) return null;
  const having = (status?: Status) => nights.filter((each) => !status || each.status === status);
  const present = STATUSES.filter((status) => having(status).length);
  const only = present.find((status) => status === chosen);
  const listed = having(only).sort(compareSessions);
  const severalFiles = nights.some(({ file }) => file !== nights[0]?.file);
  return (
    <>
      {nights.length > FIRST_PAGE_SIZE && present.length > 1 && (
        <Select
          label="Show"
          options={[undefined, ...present]}
          value={only}
          onChoose={setChosen}
          show={(status) => `${status ? STATUS_LABELS[status] : "All"} (${having(status).length})`}
        />
      )}
      <table class="imported" aria-label="The sessions in the import">
        <thead>
          <tr>
            <th>Date</th>
            <th>Title</th>
            <th>Status</th>
          </tr>
        </thead>
        <tbody>
          {listed.slice(0, most).map((night) => (
            <Fragment key={`${night.session}/${night.file}`}>
              <SessionRow night={night} linked={saved} withFile={severalFiles} />
              {night.brief && night.status !== "new" && <Differences night={night} />}
            </Fragment>
          ))}
        </tbody>
      </table>
      {listed.length > most && (
        <button class="link" onClick={() => setMost(most + LATER_PAGE_SIZE)}>
          Show more ({listed.length - most} to go)
        </button>
      )}
    </>
  );
}

function SessionRow({
  night,
  linked,
  withFile,
}: {
  night: ImportedSession;
  linked?: boolean;
  withFile: boolean;
}) {
  const { session, date, title, file, status } = night;
  return (
    <tr class={night.brief && status !== "new" ? "explained" : ""}>
      <td class="day">{date.split("-").reverse().join("/")}</td>
      <td class="title">
        {linked && status !== "in_bin" ? (
          <a href={href("sessions", session, "ranking")}>{title}</a>
        ) : (
          title
        )}
        {withFile && <small class="quiet">{file}</small>}
      </td>
      <td>
        <span class={`badge is-${status}`}>{STATUS_LABELS[status]}</span>
      </td>
    </tr>
  );
}

function Differences({
  night: { session, brief, changes = [], correction },
}: {
  night: ImportedSession;
}) {
  const saved = useSaved();
  const [undone, setUndone] = useState(false);
  const undo = async (id: string) => {
    await post("/console/sessions/{session}/undo", { id }, { session });
    setUndone(true);
    saved({ text: "Undone." });
  };
  return (
    <tr class="remarks">
      <td colSpan={3}>
        {undone ? (
          <p>This change has been undone.</p>
        ) : changes.length > MOST_CHANGES_UNFOLDED ? (
          <Collapsible title={`See what differs: ${brief}`}>
            <BulletList notes={changes} />
          </Collapsible>
        ) : (
          <BulletList notes={changes} />
        )}
        {correction && !undone && <ActionButton run={() => undo(correction)}>Undo</ActionButton>}
      </td>
    </tr>
  );
}
