/**
 * Describes the lines that the server has refused, and what is typed after them.
 *
 * After a refusal, a result without pair numbers has two meanings. A scorer who saw the refusal is
 * typing that line again, and one who did not is typing the next. A wrong guess would put every
 * later line one pair out, so the editor asks, and keeps whatever is typed until it has the answer.
 */
import type { OutboxItem } from "./outbox";
import type { LinePairs } from "./rows";

export interface RefusedLine extends Pick<OutboxItem, "key" | "entry"> {
  pairs: LinePairs;
}

/** The keys that act when the text box is empty. */
export type EditorKey = "skip" | "previous board" | "next board" | "undo";

/** Text waits with the code of its letters, since the language may change before it is sent. */
interface TypedText {
  text: string;
  letters: string;
}

export type TypedAhead = TypedText | { key: EditorKey };

/** Returns the lines that wait, without the keys that were pressed between them. */
export const waitingTexts = (waiting: TypedAhead[]): string[] =>
  waiting.map((each) => ("text" in each ? each.text : "")).filter(Boolean);

/** Returns the entry that replaces a refused line, once its result has been typed again. */
export function retypedEntry(
  { key, entry, pairs }: RefusedLine,
  { text, letters }: TypedText,
): OutboxItem["entry"] {
  return {
    ...entry,
    text: `${pairs.ns} ${pairs.ew} ${text}`,
    letters,
    saw: letters === entry.letters ? entry.saw : undefined,
    despite: undefined,
    replaces: key,
  };
}
