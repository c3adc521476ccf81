/** Marks a result as awaiting a ruling or under appeal, since it may yet change. */
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { Field } from "../../shared/Form";
import { Choice } from "../core/Controls";
import { type ConflictChoices, EditForm } from "../editing/EditForm";
import { useDraft } from "../core/drafts";
import { useSaved } from "../core/live";
import type { Play } from "./ResultLine";
import type { SessionProps } from "../sessions/currentSession";

export const QUERY_LABELS = { pending: "Ruling pending", appeal: "Under appeal" };

const queryInWords = (query: Api["Query"] | null) => (query ? QUERY_LABELS[query] : "Settled");

const WORDS = { query: ["This result is", queryInWords] as const, note: "Note" };

type Mark = Pick<Play, "query" | "note" | "version">;

/** The form follows the stored mark until something is typed in it, and again once it is saved. */
export function PendingRuling({ session, play }: SessionProps & { play: Play }) {
  const saved = useSaved();
  const [typed, setTyped] = useDraft<Mark | null>("mark", null);
  const [saves, setSaves] = useState(0);
  const mark = typed ?? { query: play.query ?? "pending", note: play.note, version: play.version };
  const { query, note } = mark;
  const { board, ns, ew } = play;
  const submit = async (choices: ConflictChoices) => {
    const marked = { board, ns, ew, ...choices.addedTo(mark) };
    const { id } = await session.api.post("/queries", marked);
    setTyped(null);
    setSaves(saves + 1);
    saved({
      text:
        id && !choices.keptStored("query")
          ? `Board ${board} is marked as ${queryInWords(query).toLowerCase()}.`
          : `Board ${board}’s mark is saved.`,
      undo: id ? () => session.api.post("/undo", { id }) : undefined,
    });
  };
  return (
    <details
      key={saves}
      open={typed ? true : undefined}
      class={play.query ? "card queried" : "card"}
    >
      <summary>
        {play.query && (
          <b>
            {QUERY_LABELS[play.query]}
            {play.note && `: ${play.note}`}
          </b>
        )}
        <u>{play.query ? "Settle or change this" : "Mark as ruling pending, or under appeal"}</u>
      </summary>
      <EditForm minor words={WORDS} submit={submit} buttons={<button>Save the mark</button>}>
        <Choice
          label="This result is"
          options={["pending", "appeal", ...(play.query ? [null] : [])] as (typeof query)[]}
          value={query}
          onChoose={(chosen) => setTyped({ ...mark, query: chosen })}
          show={queryInWords}
        />
        {query && (
          <Field
            label="Note"
            name="note"
            value={note}
            onInput={(text) => setTyped({ ...mark, note: text })}
          />
        )}
      </EditForm>
    </details>
  );
}
