/**
 * What each key does. That never depends on what the server has answered so far, so a scorer who
 * types without looking up puts every line in the same place however slow the Wi-Fi is.
 */
import { redraw } from "../../shared/storage";
import { type Command, commandIn } from "./commands";
import type { Outbox, Slip } from "./outbox";
import { boardOf, type Pairs, pairsIn, type Row, rowsOf, type Sheet } from "./rows";

interface Place {
  board: number;
  /** The pairs still to be typed on it, next first. */
  offers: Pairs[];
}

interface Editing {
  pairs?: Pairs;
  saw?: string | null;
  held?: Slip;
}

export class Typist {
  text = "";
  note = "";
  editing?: Editing;
  onMistake = (): void => undefined;
  leaveFor: (screen: "names" | "finish") => void = () => undefined;

  private place: Place;
  /** Where to go back to, after seeing to a line on another board. */
  private home?: Place;
  private readonly typed: Slip[] = [];
  private readonly waitingAtFirst: string[];

  constructor(
    public sheet: Sheet,
    readonly outbox: Outbox,
    board?: number,
  ) {
    this.waitingAtFirst = [
      ...sheet.held.map(({ id }) => id),
      ...outbox.slips.map(({ key }) => key),
    ];
    const unfinished = sheet.boards.find(
      ({ lines }) => !lines.length || lines.some((each) => !each.entered),
    );
    const first = boardOf(sheet, board ?? 0) ?? unfinished ?? sheet.boards[0];
    this.place = this.placeAt(first?.board ?? 1);
  }

  get board(): number {
    return this.place.board;
  }

  get offered(): Pairs | undefined {
    return this.editing ? this.editing.pairs : this.place.offers[0];
  }

  get command(): Command {
    return commandIn(this.text, this.sheet, this.offered);
  }

  /** The held line that the up arrow goes to. It passes over any that another scorer has just typed. */
  get nextHeld(): Slip | undefined {
    const own = [...this.waitingAtFirst, ...this.typed.map(({ key }) => key)];
    return this.outbox.held.find(({ kind, key }) => kind === "lines" && own.includes(key));
  }

  rows(board = this.board): Row[] {
    return rowsOf(this.sheet, this.outbox, board);
  }

  neighbour(step: number): number | undefined {
    const boards = this.sheet.boards.map((each) => each.board);
    return boards[boards.indexOf(this.board) + step];
  }

  type(text: string, note = ""): void {
    this.text = text;
    this.note = note;
    redraw();
  }

  enter(): void {
    const command = this.command;
    switch (command.is) {
      case "line":
        return this.send(command.text);
      case "ruling":
        return this.type(`${command.text} `);
      case "nothing":
        return this.offered ? this.refuse("Type this line first, or b to move on.") : this.turn(1);
      case "board":
        return command.board === undefined ? this.turn(1) : this.open(command.board);
      case "recall":
        return this.recall(command.pair);
      case "erase":
        return this.erase(command.pair);
      case "undo":
        return this.undo();
      case "same pairs":
        return this.copyPairs();
      default:
        return this.leaveFor(command.is);
    }
  }

  /** Gives up the line being changed; or else what is typed; or else the pairs on offer. */
  escape(): void {
    if (!this.editing && !this.text) {
      this.place.offers = this.place.offers.length ? [] : this.placeAt(this.board).offers;
    }
    this.settle();
  }

  open(board: number): void {
    if (!boardOf(this.sheet, board)) return this.refuse(`There is no board ${board}.`);
    this.home = this.placeAt(board);
    this.settle();
  }

  turn(step: number): void {
    const board = this.neighbour(step);
    if (board) return this.open(board);
    this.refuse(
      step > 0 ? "This is the last board. Type names or finish." : "This is the first board.",
    );
  }

  skip(): void {
    this.place.offers.push(...this.place.offers.splice(0, 1));
    redraw();
  }

  /** To the first line that needs attention, or else the last one typed. */
  back(): void {
    const held = this.nextHeld;
    if (held) return this.mend(held);
    const last = this.typed[this.typed.length - 1];
    const pairs = last?.kind === "lines" && pairsIn(last.entry.text, this.sheet);
    if (pairs) this.recall(pairs.ns, last.entry.board);
  }

  mend(held: Slip): void {
    const { board, text, saw } = held.entry;
    const known = boardOf(this.sheet, board) ? board : this.board;
    this.edit(known, text, { pairs: pairsIn(text, this.sheet), saw, held });
  }

  insist({ key, entry, held }: Slip): void {
    this.outbox.drop(key);
    this.typed.push(this.outbox.add("lines", { ...entry, despite: held?.reason, replaces: key }));
  }

  discard(held: Slip): void {
    this.outbox.discard(held);
    if (this.editing?.held?.key === held.key) this.settle();
  }

  recall(pair: number, board = this.board): void {
    const row = this.rows(board).find((each) => each.ns === pair);
    const text = row?.slip?.entry.text ?? row?.text;
    if (row?.slip?.held) return this.mend(row.slip);
    if (text) return this.edit(board, text, { pairs: row, saw: text });
    if (row?.entered) return this.refuse("That line is hidden until you have played the board.");
    this.settle();
    if (row) this.offerFirst(row);
    else this.type(`${pair} `, `Pair ${pair} has no line as North–South. Type the rest of it.`);
  }

  erase(pair: number): void {
    const row = this.rows().find((each) => each.ns === pair);
    const text = row?.slip?.entry.text ?? row?.text;
    if (!row || !text) return this.refuse(`Pair ${pair} has no line here to erase.`);
    if (row.slip?.held) this.outbox.discard(row.slip);
    else this.typed.push(this.outbox.add("erase", this.entry(text)));
    this.settle(row.slip?.held ? `Discarded ${text}.` : `Erased ${text}. Type u to undo that.`);
  }

  undo(): void {
    const last = this.typed.pop();
    if (!last) return this.refuse("There is nothing to undo.");
    const { board, text, saw } = last.entry;
    this.outbox.add("undo", last.entry, last.key);
    this.settle();
    if (board !== this.board) this.open(board);
    const pairs = pairsIn(text, this.sheet);
    const fresh = last.kind === "lines" && !saw && this.sheet.options.fill_pairs;
    if (pairs && fresh) this.offerFirst(pairs);
    this.type("", `${last.kind === "erase" ? "Put back" : "Took back"} ${text}.`);
  }

  private send(text: string): void {
    const { saw, held } = this.editing ?? {};
    if (held?.held?.query && held.entry.text === text) this.insist(held);
    else {
      this.outbox.drop(held?.key);
      this.typed.push(this.outbox.add("lines", { ...this.entry(text), saw, replaces: held?.key }));
    }
    this.withdraw(pairsIn(text, this.sheet)?.ns);
    this.settle();
  }

  private copyPairs(): void {
    const before = this.neighbour(-1);
    const done = this.rows().filter((each) => each.entered || each.slip);
    const rows = before ? this.rows(before) : [];
    if (!rows.length) return this.refuse("The board before this has no pairs to copy.");
    this.settle();
    this.place.offers = rows.filter((each) => !done.some(({ ns }) => ns === each.ns));
  }

  private entry(text: string): Slip["entry"] {
    return { board: this.board, text, no_last_zero: Boolean(this.sheet.options.no_last_zero) };
  }

  private placeAt(board: number): Place {
    const due = this.rows(board).filter((each) => !each.entered && !each.slip);
    return { board, offers: this.sheet.options.fill_pairs ? due : [] };
  }

  private withdraw(pair?: number): void {
    this.place.offers = this.place.offers.filter(({ ns, ew }) => pair !== ns && pair !== ew);
  }

  private offerFirst(pairs: Pairs): void {
    this.withdraw(pairs.ns);
    this.place.offers.unshift(pairs);
  }

  private edit(board: number, text: string, editing: Editing): void {
    if (board !== this.board) {
      this.home ??= this.place;
      this.place = this.placeAt(board);
    }
    this.editing = editing;
    this.type(text);
  }

  private settle(note = ""): void {
    this.place = this.home ?? this.place;
    this.home = this.editing = undefined;
    this.type("", note);
  }

  private refuse(note: string): void {
    this.type("", note);
    this.onMistake();
  }
}
