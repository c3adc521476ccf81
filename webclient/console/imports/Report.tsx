/** What an import would do, with its questions; and what it did. */
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { plural } from "../../shared/words";
import { Choice } from "../core/Controls";
import { Folded, Notes } from "../seating/library/MovementDescription";
import { href } from "../core/route";
import { Nights, nightsOf } from "./Nights";

export type Report = Api["ImportReport"];

const SHOWN_AT_ONCE = 12;

interface PreviewProps {
  report: Report;
  take: (answers: Record<string, string>) => void;
  skipFaulty: () => void;
  openList: (name: string) => void;
}

export function Preview({ report, take, skipFaulty, openList }: PreviewProps) {
  const [answers, setAnswers] = useState<Record<string, string>>({});
  const { summary, files, questions } = report;
  const open = questions.filter(({ id, usual }) => !(answers[id] ?? usual)).length;
  const anything =
    questions.length > 0 || files.some(({ added, changed, people }) => added + changed + people);
  const nights = nightsOf(report, answers);
  const isAsSuggested = nightsOf(report).every(({ status }, at) => status === nights[at]?.status);
  const mainAction = (
    <div class="buttons">
      {anything ? (
        <button class={open ? "" : "primary"} disabled={open > 0} onClick={() => take(answers)}>
          {open ? `Answer ${plural(open, "question")} first` : "Import"}
        </button>
      ) : (
        <Onward report={report} />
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
      <Faults report={report} />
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
      <Nights nights={nights} />
      <Remarks report={report} />
      {questions.length > 0 && <h3>{plural(questions.length, "question")} for you</h3>}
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

export function Done({ report }: { report: Report }) {
  const failed = report.files.every(({ fault }) => fault);
  return (
    <>
      <p class={failed ? "notice" : "notice good"} role="status">
        <b>{report.summary}</b>
      </p>
      <div class="buttons">
        <Onward report={report} />
      </div>
      <Faults report={report} />
      <Nights nights={nightsOf(report)} saved />
      <Remarks report={report} />
    </>
  );
}

function Onward({ report }: { report: Report }) {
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

function Faults({ report: { files } }: { report: Report }) {
  const faults = files.filter(({ fault }) => fault).map(({ name, fault }) => `${name}: ${fault}`);
  return faults.length ? (
    <div class="notice bad">
      <b>Nothing is taken from {faults.length > 1 ? "these files" : "this file"}</b>
      <Notes notes={faults} />
    </div>
  ) : null;
}

function Remarks({ report: { files, passed_over } }: { report: Report }) {
  const notes = ([] as string[]).concat(
    ...files.map(({ name, notes = [] }) => notes.map((n) => (files[1] ? `${name}: ${n}` : n))),
  );
  return (
    <>
      {notes.length > 0 && <Notes notes={notes.slice(0, SHOWN_AT_ONCE)} />}
      {notes.length > SHOWN_AT_ONCE && (
        <Folded title={plural(notes.length - SHOWN_AT_ONCE, "more note")}>
          <Notes notes={notes.slice(SHOWN_AT_ONCE)} />
        </Folded>
      )}
      {passed_over.length > 0 && (
        <Folded title={`${plural(passed_over.length, "other file")} passed over`}>
          <Notes notes={passed_over} />
        </Folded>
      )}
    </>
  );
}
