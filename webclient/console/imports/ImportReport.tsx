/**
 * Shows what an import would do and asks its questions. Afterwards, it shows what the import did.
 */
import type { ComponentChildren } from "preact";
import type { Api } from "../../shared/api";
import { labelled, richLabelled } from "../../shared/language/labels";
import { t, tPlural } from "../../shared/language/translate";
import { ActionBar, Choice } from "../core/Controls";
import { Collapsible, BulletList } from "../seating/library/MovementDescription";
import { href } from "../core/route";
import { Task, Tasks } from "../core/Tasks";
import { Differences, ImportedSessions, importedSessionsOf } from "./ImportedSessions";
import "./imports.css";
import { Subheading } from "../core/Heading";

export type ImportReport = Api["ImportReport"];
/** The scorer's answers, by each question's id. */
export type Answers = Record<string, string>;

const MOST_NOTES_UNFOLDED = 12;

interface ReportProps {
  report: ImportReport;
  /** The button that goes back to choosing files. */
  startAgain: ComponentChildren;
}

interface PreviewProps extends ReportProps {
  answers: Answers;
  setAnswers: (answers: Answers) => void;
  take: () => void;
  skipFaulty: () => void;
  openList: (name: string) => void;
}

export function ImportPreview(props: PreviewProps) {
  const { report, answers, setAnswers, take, skipFaulty, openList, startAgain } = props;
  const { summary, files, questions } = report;
  const open = questions.filter(({ id, usual }) => !(answers[id] ?? usual)).length;
  const anything =
    questions.length > 0 || files.some(({ added, changed, people }) => added + changed + people);
  const nights = importedSessionsOf(report, answers);
  const isAsSuggested = importedSessionsOf(report).every(
    ({ status }, at) => status === nights[at]?.status,
  );
  const remedies = [
    ...files
      .filter((each) => each.is_member_list)
      .map(({ name }) => (
        <button key={name} onClick={() => openList(name)}>
          {t("Open {name} under Members", { name })}
        </button>
      )),
    files.some((each) => each.can_skip) && (
      <button onClick={skipFaulty}>{t("Leave out only the faulty sessions")}</button>
    ),
  ].filter(Boolean);
  return (
    <>
      <div class="card" role="status">
        <b>{isAsSuggested ? summary : t("The table shows what your answers would do.")}</b>
      </div>
      <FileFaults report={report} />
      {remedies.length > 0 && <div class="buttons">{remedies}</div>}
      <div class="columns even">
        <div class="import-remarks stack">
          {questions.length > 0 && (
            <section class="card stack">
              <Subheading>
                {tPlural("{count} question for you", "{count} questions for you", questions.length)}
              </Subheading>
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
            </section>
          )}
          <Differences nights={nights} />
          <ImportNotes report={report} />
        </div>
        <ImportedSessions nights={nights} />
      </div>
      <ActionBar>
        {anything ? (
          <button class="primary" disabled={open > 0} onClick={take}>
            {open
              ? tPlural("Answer {count} question first", "Answer {count} questions first", open)
              : t("Import")}
          </button>
        ) : (
          <NextLinks report={report} />
        )}
        {startAgain}
      </ActionBar>
    </>
  );
}

export function ImportResult({ report, startAgain }: ReportProps) {
  const failed = report.files.every(({ fault }) => fault);
  const nights = importedSessionsOf(report);
  return (
    <>
      <p class={failed ? "notice" : "notice good"} role="status">
        <b>{report.summary}</b>
      </p>
      <div class="buttons">
        <NextLinks report={report} />
        {startAgain}
      </div>
      <FileFaults report={report} />
      <div class="columns even">
        <div class="import-remarks stack">
          <Differences nights={nights} />
          <ImportNotes report={report} />
        </div>
        <ImportedSessions nights={nights} saved />
      </div>
    </>
  );
}

function NextLinks({ report }: { report: ImportReport }) {
  const [first, second] = report.files.filter(({ fault }) => !fault);
  if (!first) return null;
  return first.session && !second ? (
    <a class="button primary" href={href("sessions", first.session, "finish")}>
      {t("Open the session")}
    </a>
  ) : (
    <>
      <a class="button primary" href={href("competitions")}>
        {t("See the competitions")}
      </a>
      <a class="button" href={href("sessions")}>
        {t("See the sessions")}
      </a>
    </>
  );
}

function FileFaults({ report: { files } }: { report: ImportReport }) {
  const faulty = files.filter(({ fault }) => fault);
  return faulty.length ? (
    <Tasks
      title={
        faulty[1] ? t("Nothing is taken from these files") : t("Nothing is taken from this file")
      }
    >
      {faulty.map(({ name, fault }, index) => (
        <Task key={index} kind="urgent">
          {richLabelled(<b>{name}</b>, fault)}
        </Task>
      ))}
    </Tasks>
  ) : null;
}

function ImportNotes({ report: { files, passed_over } }: { report: ImportReport }) {
  const notes = ([] as string[]).concat(
    ...files.map(({ name, notes = [] }) => notes.map((n) => (files[1] ? labelled(name, n) : n))),
  );
  if (!notes.length && !passed_over.length) return null;
  return (
    <section class="card stack">
      <Subheading>{t("Notes")}</Subheading>
      {notes.length > 0 && <BulletList notes={notes.slice(0, MOST_NOTES_UNFOLDED)} />}
      {notes.length > MOST_NOTES_UNFOLDED && (
        <Collapsible
          title={tPlural(
            "{count} more note",
            "{count} more notes",
            notes.length - MOST_NOTES_UNFOLDED,
          )}
        >
          <BulletList notes={notes.slice(MOST_NOTES_UNFOLDED)} />
        </Collapsible>
      )}
      {passed_over.length > 0 && (
        <Collapsible
          title={tPlural(
            "{count} other file passed over",
            "{count} other files passed over",
            passed_over.length,
          )}
        >
          <BulletList notes={passed_over} />
        </Collapsible>
      )}
    </section>
  );
}
