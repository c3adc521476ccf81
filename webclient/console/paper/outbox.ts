/**
 * Lines that have been typed. They are sent in order, and the browser keeps each one until the box
 * has either saved it or listed it as held.
 */
import { type Api, asProblem, get, newKey, postOnce } from "../../shared/api";
import { redraw, Stored } from "../../shared/storage";

const RETRY = 2000;

export interface Slip {
  key: string;
  kind: "lines" | "erase" | "undo" | "discard";
  entry: Api["PaperEntry"];
  /** For an undo or a discard: the key of the slip that it takes back. */
  undoes?: string;
  /** For an undo: the action that saved that slip. */
  action?: string | null;
  /** Trickbox refused or queried it, so it waits for the scorer. */
  held?: { reason: string; query: boolean };
  /** The box lists it as held, but hides its text from a playing director. So it stays here too. */
  listed?: boolean;
}

function asSlip({ id, board, text, no_last_zero, saw, reason, can_keep }: Api["PaperHeld"]): Slip {
  const entry = { board, text: text ?? "", no_last_zero, saw };
  return { key: id, kind: "lines", entry, held: { reason, query: can_keep } };
}

export class Outbox {
  /** Saved, but perhaps not yet on the sheet that the screen has. */
  recent: Slip[] = [];
  /** Why nothing is getting through. */
  trouble?: string;
  onHeld = (): void => undefined;
  /** Fetches the editor's sheet again, while the editor is open. */
  reloadEditor?: () => Promise<void>;

  private readonly stored: Stored<Slip[]>;
  private readonly actions = new Map<string, string | null>();
  private sending = false;
  private heldOnBox: Api["PaperHeld"][] = [];

  constructor(
    private readonly session: string,
    readonly path: string,
  ) {
    this.stored = new Stored<Slip[]>(path, []);
  }

  get slips(): Slip[] {
    return this.stored.get();
  }

  get unsent(): Slip[] {
    return this.slips.filter((each) => !each.held);
  }

  /** What waits for the scorer, whichever device it was typed on. */
  get held(): Slip[] {
    const own = this.slips.filter((each) => each.held);
    const onBox = this.heldElsewhere.filter((each) => each.text !== null).map(asSlip);
    return [...onBox, ...own];
  }

  /** The held lines that a playing director may not read yet. */
  get hidden(): Api["PaperHeld"][] {
    return this.heldElsewhere.filter((each) => each.text === null);
  }

  /** The box's held lines, less those that this browser has itself or is dealing with. */
  private get heldElsewhere(): Api["PaperHeld"][] {
    const slips = [...this.recent, ...this.slips];
    return this.heldOnBox.filter(
      ({ id }) =>
        !slips.some(({ key, entry, undoes }) => [key, entry.replaces, undoes].includes(id)),
    );
  }

  /** Takes the box's latest list of held lines, and lets go of the browser's own copies of them. */
  noteHeld(heldOnBox: Api["PaperHeld"][]): void {
    this.heldOnBox = heldOnBox;
    const onBox = (slip: Slip) => slip.held && heldOnBox.find(({ id }) => id === slip.key);
    const isNeeded = (slip: Slip) => (onBox(slip) ? onBox(slip)?.text === null : !slip.listed);
    this.stored.update((slips) =>
      slips.filter(isNeeded).map((each) => (onBox(each) ? { ...each, listed: true } : each)),
    );
  }

  discard({ key, kind, entry }: Slip): void {
    this.drop(key);
    if (kind === "lines") this.add("discard", { ...entry, replaces: undefined }, key);
  }

  add(kind: Slip["kind"], entry: Slip["entry"], undoes?: string): Slip {
    const slip = { key: newKey(), kind, entry, undoes, action: this.actions.get(undoes ?? "") };
    this.stored.update((slips) => [...slips, slip]);
    void this.send();
    return slip;
  }

  drop(key?: string): void {
    this.stored.update((slips) => slips.filter((each) => each.key !== key));
  }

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
          this.trouble = message;
          redraw();
          await new Promise((resolve) => setTimeout(resolve, RETRY));
        }
      }
    }
    this.sending = false;
  }

  private async reload(): Promise<void> {
    if (this.reloadEditor) return this.reloadEditor();
    const sheet = await get<Api["PaperSheet"]>(this.path).catch(() => undefined);
    if (sheet) this.noteHeld(sheet.held);
  }

  private async post({ key, kind, entry, undoes, action }: Slip): Promise<string | null> {
    if (kind === "lines" || kind === "erase") {
      const sent = { ...entry, id: key };
      return (await postOnce<Api["PaperSaved"]>(`${this.path}/${kind}`, sent, key)).id;
    }
    if (action) await postOnce(`${this.session}/undo`, { id: action }, key);
    else {
      // The line was never saved, so the box may be holding it.
      await postOnce(`${this.path}/discard`, { id: undoes }, key);
      this.drop(undoes);
    }
    return null;
  }

  private saved(slip: Slip, action: string | null): void {
    this.trouble = undefined;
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

  private hold(slip: Slip, held: Slip["held"]): void {
    this.trouble = undefined;
    this.stored.update((slips) =>
      slips.map((each) => (each.key === slip.key ? { ...each, held } : each)),
    );
    this.onHeld();
    void this.reload();
  }
}

const outboxes = new Map<string, Outbox>();

export const travellersPath = (session: string, section: string) =>
  `${session}/travellers/${section}`;

/** It outlives the editor, so lines are still sent after the scorer has moved to another screen. */
export function outboxFor(session: string, section: string): Outbox {
  const path = travellersPath(session, section);
  if (!outboxes.has(path)) outboxes.set(path, new Outbox(session, path));
  return outboxes.get(path) as Outbox;
}
