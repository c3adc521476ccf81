/**
 * Shows what an import would do and asks its questions. Afterwards, it shows what the import did.
 */
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { plural } from "../../shared/words";
import { Choice } from "../core/Controls";
import { Collapsible, BulletList } from "../seating/library/MovementDescription";
import { href } from "../core/route";
import { ImportedSessions, importedSessionsOf } from "./ImportedSessions";
import { Subheading } from "../core/Heading";

export type ImportReport = Api["ImportReport"];

const MOST_NOTES_UNFOLDED = 12;

interface PreviewProps {
  report: ImportReport;
  take: (answers: Record<string, string>) => void;
  skipFaulty: () => void;
  openList: (name: string) => void;
}

export function ImportPreview({ report, take, skipFaulty, openList }: PreviewProps) {
  const [answers, setAnswers] = useState<Record<string, string>>({});
  const { summary, files, questions } = report;
  const open = questions.filter(({ id, usual }) => !(answers[id] ?? usual)).length;
  const anything =
    questions.length > 0 || files.some(({ added, changed, people }) => added + changed + people);
  const nights = importedSessionsOf(report, answers);
  const isAsSuggested = importedSessionsOf(report).every(
    ({ status }, at) => status === nights[at]?.status,
  );
  const mainAction = (
    <div class="buttons">
      {anything ? (
        <button class={open ? "" : "primary"} disabled={open > 0} onClick={() => take(answers)}>
          {open ? `Answer ${plural(open, "question")} first` : "Import"}
        </button>
      ) : (
        <NextLinks report={report} />
      )}
    </div>
  );
  // With nothing to read first, the button need not wait below a long table.
  const isPlain = !questions.length && !files.some(({ fault }) => fault);
  return (
    <>
      <p class="card" role="status">
        <b>{isAsSuggested ? summary : "The table shows what your answers would do."}</b>
      </p>
      {isPlain && mainAction}
      <FileFaults report={report} />
      {files
        .filter((each) => each.is_member_list)
        .map(({ name }) => (
          <button key={name} onClick={() => openList(name)}>
            Open {name} under Members
          </button>
        ))}
      {files.some((each) => each.can_skip) && (
        <button onClick={skipFaulty}>Leave out only the faulty sessions</button>
      )}
      <ImportedSessions nights={nights} />
      <ImportNotes report={report} />
      {questions.length > 0 && (
        <Subheading>{plural(questions.length, "question")} for you</Subheading>
      )}
      {questions.map(({ id, text, answers: offered, usual }) => (
        <Choice
          key={id}
          label={text}
          look="cards"
          options={offered.map(({ value }) => value)}
          value={answers[id] ?? usual ?? undefined}
          onChoose={(value) => setAnswers({ ...answers, [id]: value })}
          show={(value) => offered.find((each) => each.value === value)?.text}
        />
      ))}
      {!isPlain && mainAction}
    </>
  );
}

export function ImportResult({ report }: { report: ImportReport }) {
  const failed = report.files.every(({ fault }) => fault);
  return (
    <>
      <p class={failed ? "notice" : "notice good"} role="status">
        <b>{report.summary}</b>
      </p>
      <div class="buttons">
        <NextLinks report={report} />
      </div>
      <FileFaults report={report} />
      <ImportedSessions nights={importedSessionsOf(report)} saved />
      <ImportNotes report={report} />
    </>
  );
}

function NextLinks({ report }: { report: ImportReport }) {
  const [first, second] = report.files.filter(({ fault }) => !fault);
  if (!first) return null;
  return first.session && !second ? (
    <a class="button primary" href={href("sessions", first.session, "finish")}>
      Open the session
    </a>
  ) : (
    <>
      <a class="button primary" href={href("competitions")}>
        See the competitions
      </a>
      <a class="button" href={href("sessions")}>
        See the sessions
      </a>
    </>
  );
}

function FileFaults({ report: { files } }: { report: ImportReport }) {
  const faults = files.filter(({ fault }) => fault).map(({ name, fault }) => `${name}: ${fault}`);
  return faults.length ? (
    <div class="notice bad">
      <b>Nothing is taken from {faults.length > 1 ? "these files" : "this file"}</b>
      <BulletList notes={faults} />
    </div>
  ) : null;
}

function ImportNotes({ report: { files, passed_over } }: { report: ImportReport }) {
  const notes = ([] as string[]).concat(
    ...files.map(({ name, notes = [] }) => notes.map((n) => (files[1] ? `${name}: ${n}` : n))),
  );
  return (
    <>
      {notes.length > 0 && <BulletList notes={notes.slice(0, MOST_NOTES_UNFOLDED)} />}
      {notes.length > MOST_NOTES_UNFOLDED && (
        <Collapsible title={plural(notes.length - MOST_NOTES_UNFOLDED, "more note")}>
          <BulletList notes={notes.slice(MOST_NOTES_UNFOLDED)} />
        </Collapsible>
      )}
      {passed_over.length > 0 && (
        <Collapsible title={`${plural(passed_over.length, "other file")} passed over`}>
          <BulletList notes={passed_over} />
        </Collapsible>
      )}
    </>
  );
}
