/** Marks a result as awaiting a ruling or under appeal, since it may yet change. */
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { Field } from "../../shared/Form";
import { labelled } from "../../shared/language/labels";
import { t } from "../../shared/language/translate";
import { Choice } from "../core/Controls";
import { type ConflictChoices, EditForm } from "../editing/EditForm";
import { useDraft } from "../core/drafts";
import { useSaved } from "../core/live";
import type { Play } from "./ResultLine";
import type { SessionProps } from "../sessions/currentSession";

export const QUERY_LABELS = { pending: t("Ruling pending"), appeal: t("Under appeal") };

const queryInWords = (query: Api["Query"] | null) => (query ? QUERY_LABELS[query] : t("Settled"));

function markedInWords(board: number, query: Api["Query"] | null): string {
  if (!query) return t("Board {board} is marked as settled.", { board });
  return query === "appeal"
    ? t("Board {board} is marked as under appeal.", { board })
    : t("Board {board} is marked as ruling pending.", { board });
}

// Translators: The answer follows: "Ruling pending", "Under appeal" or "Settled".
const WORDS = { query: [t("This result is"), queryInWords] as const, note: t("Note") };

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
          ? markedInWords(board, query)
          : t("Board {board}’s mark is saved.", { board }),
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
            {play.note ? labelled(QUERY_LABELS[play.query], play.note) : QUERY_LABELS[play.query]}
          </b>
        )}
        <u>
          {play.query ? t("Settle or change this") : t("Mark as ruling pending, or under appeal")}
        </u>
      </summary>
      <EditForm minor words={WORDS} submit={submit} buttons={<button>{t("Save the mark")}</button>}>
        <Choice
          label={t("This result is")}
          options={["pending", "appeal", ...(play.query ? [null] : [])] as (typeof query)[]}
          value={query}
          onChoose={(chosen) => setTyped({ ...mark, query: chosen })}
          show={queryInWords}
        />
        {query && (
          <Field
            label={t("Note")}
            name="note"
            value={note}
            onInput={(text) => setTyped({ ...mark, note: text })}
          />
        )}
      </EditForm>
    </details>
  );
}
