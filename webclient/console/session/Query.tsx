/** Marking a result that may yet change. */
import { useState } from "preact/hooks";
import { type Api, post } from "../../shared/api";
import { Field, Form } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { Choice } from "../Controls";
import { useSaved } from "../live";
import type { Play } from "./Play";
import type { Props } from "./shown";

export const QUERIES = { pending: "Ruling pending", appeal: "Under appeal" };

export function Query({ session, play }: Props & { play: Play }) {
  const saved = useSaved();
  const [query, setQuery] = useState<Api["Query"] | null>(play.query ?? "pending");
  const [note, setNote] = useState(play.note);
  const { board, ns, ew } = play;
  const submit = async () => {
    const marked = { board, ns, ew, query, note };
    const { id } = await post<Api["Created"]>(`${session.path}/queries`, marked);
    saved({
      text: `Board ${board} is marked as ${query ? QUERIES[query].toLowerCase() : "settled"}.`,
      undo: session.closed ? undefined : () => post(`${session.path}/undo`, { id }),
    });
  };
  return (
    <details class={play.query ? "card queried" : "card"}>
      <summary>
        {play.query && (
          <b>
            {QUERIES[play.query]}
            {play.note && `: ${play.note}`}
          </b>
        )}
        <u>{play.query ? "Settle or change this" : "Mark as ruling pending, or under appeal"}</u>
      </summary>
      <Form attempt={useAttempt()} submit={submit} buttons={<button>Save the mark</button>}>
        <Choice
          label="This result is"
          options={["pending", "appeal", ...(play.query ? [null] : [])] as (typeof query)[]}
          value={query}
          onChoose={setQuery}
          show={(each) => (each ? QUERIES[each] : "Settled")}
        />
        {query && <Field label="Note" name="note" value={note} onInput={setNote} />}
      </Form>
    </details>
  );
}
