/** Lets a player tell the director that a line of their own card is wrong, and see the answer. */
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Api, apiUrl, post } from "../../shared/api";
import { Field, Form, ProblemNotice } from "../../shared/Form";
import { useAttempt, useFetched } from "../../shared/requests";
import { useStored } from "../../shared/storage";
import { connection } from "../state/sync";
import { queryWords } from "./scoreQueryWords";
import { words } from "../words";

interface Line {
  session: string;
  /** The id of the pair, team or individual whose card it is. */
  pair: string;
  board: number;
}

/** Draws nothing if this device may not query the line. */
export function ScoreQuery({ session, pair, board }: Line) {
  return <LineQuery key={`${session}/${pair}/${board}`} line={{ session, pair, board }} />;
}

function LineQuery({ line }: { line: Line }) {
  useStored();
  const { value: offer, problem, reload } = useFetched(apiUrl("/table/score-query", line));
  const { view } = connection;
  useEffect(() => void reload(), [reload, view]);
  const [asking, setAsking] = useState(false);
  const withdrawal = useAttempt();
  const notice = useRef<HTMLParagraphElement>(null);
  // The button that had the focus has gone, so the focus moves to what has taken its place.
  const showAnswer = async () => {
    await reload();
    setTimeout(() => notice.current?.focus());
  };
  const sent = () => showAnswer().then(() => setAsking(false));
  if (!offer || problem?.final) return null;
  if (asking && offer.may_send) {
    return <Questions line={line} offer={offer} sent={sent} cancel={() => setAsking(false)} />;
  }
  const { status, fault } = offer;
  const isWaiting = status === "waiting";
  const withdraw = () => post("/table/score-query/withdraw", line).then(showAnswer);
  return (
    <div class="stack">
      {status && (
        <p class={isWaiting ? "notice good" : "notice"} role="status" tabIndex={-1} ref={notice}>
          <b>{queryWords.statuses[status]}</b>{" "}
          {isWaiting &&
            fault &&
            `${queryWords.youSaid(queryWords.faultsInSentence[fault])} ${queryWords.meanwhile}`}
        </p>
      )}
      {isWaiting && (
        <>
          <button class="wide" onClick={() => withdrawal.run(withdraw)}>
            {queryWords.withdraw}
          </button>
          <ProblemNotice problem={withdrawal.problem} />
        </>
      )}
      {offer.may_send && (
        <button class="wide" onClick={() => setAsking(true)}>
          {queryWords.open}
        </button>
      )}
      {offer.too_late && !isWaiting && <p class="quiet">{queryWords.tooLate}</p>}
    </div>
  );
}

interface QuestionsProps {
  line: Line;
  offer: Api["ScoreQueryOffer"];
  sent: () => Promise<void>;
  cancel: () => void;
}

/** Asks one thing at a time: who, at which table and what, and then for any note. */
function Questions({ line, offer, sent, cancel }: QuestionsProps) {
  const [player, setPlayer] = useState<number>();
  const [otherTable, setOtherTable] = useState<boolean>();
  const [atTable, setAtTable] = useState<number>();
  const [fault, setFault] = useState<Api["ScoreFault"]>();
  const [note, setNote] = useState("");
  const attempt = useAttempt();
  const cancelButton = (
    <button type="button" class="wide" onClick={cancel}>
      {queryWords.cancel}
    </button>
  );
  if (offer.players.length && player === undefined) {
    return (
      <Question title={queryWords.who}>
        {offer.players.map(({ seat, name }, index) => (
          <button key={index} class="option" onClick={() => setPlayer(index)}>
            <b>{name ?? words.seat[seat]}</b>{" "}
            <span class="quiet">{name ? words.seat[seat] : queryWords.noName}</span>
          </button>
        ))}
        {cancelButton}
      </Question>
    );
  }
  if (offer.has_other_table && otherTable === undefined) {
    return (
      <Question title={queryWords.whichTable}>
        {[queryWords.ownTable, queryWords.otherTable].map((label, index) => (
          <button key={label} class="option" onClick={() => setOtherTable(index > 0)}>
            <b>{label}</b>
          </button>
        ))}
        {cancelButton}
      </Question>
    );
  }
  if (offer.tables.length > 2 && atTable === undefined) {
    return (
      <Question title={queryWords.whichTable}>
        {offer.tables.map(({ names, side, table }, index) => (
          <button key={index} class="option" onClick={() => setAtTable(index)}>
            <b>{queryWords.sideAtTable(words.side[side], table)}</b>{" "}
            <span class="quiet">{names.filter(Boolean).join(" & ")}</span>
          </button>
        ))}
        {cancelButton}
      </Question>
    );
  }
  if (!fault) {
    return (
      <Question title={queryWords.what}>
        {(Object.keys(queryWords.faults) as Api["ScoreFault"][]).map((each) => (
          <button key={each} class="option" onClick={() => setFault(each)}>
            <b>{queryWords.faults[each]}</b>
          </button>
        ))}
        {cancelButton}
      </Question>
    );
  }
  const where = { other_table: otherTable, at_table: atTable };
  const send = () =>
    post("/table/score-query", { ...line, ...where, fault, note, player }).then(sent);
  return (
    <Question title={queryWords.chosen(queryWords.faultsInSentence[fault])}>
      <Form
        attempt={attempt}
        submit={send}
        buttons={<button class="primary wide">{queryWords.send}</button>}
      >
        <Field
          label={queryWords.note}
          hint={queryWords.noteHint}
          name="note"
          value={note}
          onInput={setNote}
        />
      </Form>
      {cancelButton}
    </Question>
  );
}

/** Brings each new question into view, and gives its heading the focus. */
function Question({ title, children }: { title: string; children: ComponentChildren }) {
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    section.current?.querySelector("h2")?.focus();
    section.current?.scrollIntoView({ block: "nearest" });
  }, [title]);
  return (
    <section class="stack" ref={section}>
      <h2 tabIndex={-1}>{title}</h2>
      {children}
    </section>
  );
}
