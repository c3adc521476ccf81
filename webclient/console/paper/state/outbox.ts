/**
 * Sends typed traveller lines to the server in order. The browser keeps each one until the server
 * has either saved it or listed it as held.
 */
import { type Api, apiUrl, asProblem, get, newKey, postOnce } from "../../../shared/api";
import { catalogue } from "../../../shared/language/catalogue";
import { redraw, Stored } from "../../../shared/storage";

const RETRY_DELAY_MS = 2000;
const SHEET_PATH = "/console/sessions/{session}/travellers/{section}";

/** Names an outbox in localStorage. This must not change, or lines that are waiting would be lost. */
const storageName = (session: string, section: string) =>
  `/console/sessions/${session}/travellers/${section}`;

/** One typed change. It is kept in localStorage, so its fields must keep their names. */
export interface OutboxItem {
  key: string;
  kind: "lines" | "erase" | "undo" | "discard";
  entry: Api["PaperEntry"];
  /** In an undo or a discard, this is the key of the item that it takes back. */
  undoes?: string;
  /** In an undo, this is the server's action that saved that item. */
  action?: string | null;
  /** This is set if the server refused or queried the item, which then waits for the scorer. */
  held?: { reason: string; query: boolean };
  /**
   * Whether the server lists it as held, but hides its text from a playing director. The item then
   * stays here too.
   */
  listed?: boolean;
}

/** Whether an entry was typed with this page's letters. In another's, "4c" may be another suit. */
export const hasOwnLetters = ({ letters = "en" }: OutboxItem["entry"]) =>
  letters === catalogue.code;

/** Returns an entry that can be edited here. Of one in other letters, only the numbers are kept. */
export function inOwnLetters(entry: OutboxItem["entry"]): OutboxItem["entry"] {
  if (hasOwnLetters(entry)) return entry;
  const text = /^[\d\s]*\s/.exec(entry.text)?.[0] ?? "";
  return { ...entry, text, saw: undefined, letters: catalogue.code };
}

function asOutboxItem({
  id,
  board,
  text,
  no_last_zero,
  saw,
  letters,
  reason,
  can_keep,
}: Api["HeldLineView"]): OutboxItem {
  const entry = { board, text: text ?? "", no_last_zero, saw, letters };
  return { key: id, kind: "lines", entry, held: { reason, query: can_keep } };
}

/** The queue of one section's typed changes. */
export class Outbox {
  /** The items that are saved, but perhaps not yet on the sheet that the screen has. */
  recent: OutboxItem[] = [];
  /** The reason why nothing is getting through, while the outbox keeps trying. */
  sendError?: string;
  onHeld: (item: OutboxItem) => void = () => undefined;
  /** Fetches the editor's sheet again, while the editor is open. */
  reloadEditor?: () => Promise<void>;

  private readonly stored: Stored<OutboxItem[]>;
  private readonly actions = new Map<string, string | null>();
  private sending = false;
  private heldOnBox: Api["HeldLineView"][] = [];

  constructor(
    /** The session's id and the section's label, as the section's routes take them. */
    readonly params: { session: string; section: string },
  ) {
    this.stored = new Stored<OutboxItem[]>(storageName(params.session, params.section), []);
  }

  get slips(): OutboxItem[] {
    return this.stored.get();
  }

  get unsent(): OutboxItem[] {
    return this.slips.filter((each) => !each.held);
  }

  /** The items that wait for the scorer, whichever device they were typed on. */
  get held(): OutboxItem[] {
    const own = this.slips.filter((each) => each.held);
    const onBox = this.heldElsewhere.filter((each) => each.text !== null).map(asOutboxItem);
    return [...onBox, ...own];
  }

  /** The held lines that a playing director may not read yet. */
  get hidden(): Api["HeldLineView"][] {
    return this.heldElsewhere.filter((each) => each.text === null);
  }

  /** The box's held lines, less those that this browser has itself or is dealing with. */
  private get heldElsewhere(): Api["HeldLineView"][] {
    const slips = [...this.recent, ...this.slips];
    return this.heldOnBox.filter(
      ({ id }) =>
        !slips.some(({ key, entry, undoes }) => [key, entry.replaces, undoes].includes(id)),
    );
  }

  /** Takes the server's latest list of held lines, and drops the browser's own copies of them. */
  syncHeld(heldOnBox: Api["HeldLineView"][]): void {
    this.heldOnBox = heldOnBox;
    const onBox = (slip: OutboxItem) => slip.held && heldOnBox.find(({ id }) => id === slip.key);
    const isNeeded = (slip: OutboxItem) =>
      onBox(slip) ? onBox(slip)?.text === null : !slip.listed;
    this.stored.update((slips) =>
      slips.filter(isNeeded).map((each) => (onBox(each) ? { ...each, listed: true } : each)),
    );
  }

  /** Gives up a held item. If it is a line, the server is told to forget it too. */
  discard({ key, kind, entry }: OutboxItem): void {
    this.drop(key);
    if (kind === "lines") this.add("discard", { ...entry, replaces: undefined }, key);
  }

  add(kind: OutboxItem["kind"], entry: OutboxItem["entry"], undoes?: string): OutboxItem {
    const slip = { key: newKey(), kind, entry, undoes, action: this.actions.get(undoes ?? "") };
    this.stored.update((slips) => [...slips, slip]);
    void this.send();
    return slip;
  }

  drop(key?: string): void {
    this.stored.update((slips) => slips.filter((each) => each.key !== key));
  }

  /** Sends the unsent items in order, retrying each until the server saves or refuses it. */
  async send(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    for (let slip; (slip = this.slips.find((each) => !each.held));) {
      try {
        this.saved(slip, await this.post(slip));
      } catch (error) {
        const { message, final, status, field } = asProblem(error);
        if (final && status !== 401) {
          this.hold(slip, { reason: message, query: field === "despite" });
        } else {
          this.sendError = message;
          redraw();
          await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY_MS));
        }
      }
    }
    this.sending = false;
  }

  private async reload(): Promise<void> {
    if (this.reloadEditor) return this.reloadEditor();
    const sheet = await get(apiUrl(SHEET_PATH, this.params)).catch(() => undefined);
    if (sheet) this.syncHeld(sheet.held);
  }

  private async post({ key, kind, entry, undoes, action }: OutboxItem): Promise<string | null> {
    if (kind === "lines" || kind === "erase") {
      const sent = { ...entry, id: key };
      return (await postOnce(`${SHEET_PATH}/${kind}`, sent, key, this.params)).id;
    }
    const { session } = this.params;
    if (action)
      await postOnce("/console/sessions/{session}/undo", { id: action }, key, { session });
    else {
      // The line was never saved, so the box may be holding it.
      await postOnce(`${SHEET_PATH}/discard`, { id: undoes as string }, key, this.params);
      this.drop(undoes);
    }
    return null;
  }

  private saved(slip: OutboxItem, action: string | null): void {
    this.sendError = undefined;
    this.actions.set(slip.key, action);
    this.recent.push(slip);
    this.stored.update((slips) =>
      slips
        .filter((each) => each.key !== slip.key)
        .map((each) => (each.undoes === slip.key ? { ...each, action } : each)),
    );
    void this.reload().then(() => {
      this.recent = this.recent.filter((each) => each !== slip);
      redraw();
    });
  }

  private hold(slip: OutboxItem, held: OutboxItem["held"]): void {
    this.sendError = undefined;
    this.stored.update((slips) =>
      slips.map((each) => (each.key === slip.key ? { ...each, held } : each)),
    );
    this.onHeld(slip);
    void this.reload();
  }
}

const outboxes = new Map<string, Outbox>();

/**
 * Returns a section's outbox. It outlives the editor, so lines are still sent after the scorer has
 * moved to another screen.
 */
export function outboxFor(session: string, section: string): Outbox {
  const name = storageName(session, section);
  if (!outboxes.has(name)) outboxes.set(name, new Outbox({ session, section }));
  return outboxes.get(name) as Outbox;
}
