/** Handles each key that is pressed in the traveller editor. */
import { catalogue } from "../../../shared/language/catalogue";
import { t } from "../../../shared/language/translate";
import type { Stored } from "../../../shared/storage";
import { type EntrantWords, PAIR } from "../../eventKinds/entrants";
import { type Command, COMMAND_WORDS, parseAnswer, parseCommand } from "./commands";
import {
  offerCopies,
  offerFirst,
  type Position,
  removeOffer,
  skipOffer,
  startOfBoard,
} from "./offeredPairs";
import { hasOwnLetters, inOwnLetters, type Outbox, type OutboxItem } from "./outbox";
import { type EditorKey, type RefusedLine, retypedEntry, type TypedAhead } from "./refusedLines";
import {
  boardOf,
  type LinePairs,
  leadingPairs,
  type TravellerRow,
  travellerRows,
  type PaperSheet,
} from "./rows";
import { type LineBeingEdited, storedDraft, type TypingDraft } from "./typingDraft";

/** Holds the editor's state: the text, the current board, and the pairs that are filled in next. */
export class TravellerTypist {
  /** Whoever has the numbers on a line. */
  entrant: EntrantWords = PAIR;
  text = "";
  note = "";
  editing?: LineBeingEdited;
  /** A result that may be a refused line typed again, and everything that was typed after it. */
  waiting: TypedAhead[] = [];
  onMistake = (): void => undefined;
  leaveFor: (screen: "names" | "finish") => void = () => undefined;

  /** The language whose letters `text` is in. It is the page's, except for a line that waited. */
  private letters = catalogue.code;
  private position: Position;
  /** The position to go back to, after changing a line on another board. */
  private returnTo?: Position;
  private readonly typed: OutboxItem[] = [];
  private readonly keysAtOpening: string[];
  /** The refused lines that the next result may be meant for, oldest first. */
  private refusals: RefusedLine[] = [];
  private readonly draft: Stored<TypingDraft | null>;

  constructor(
    public sheet: PaperSheet,
    readonly outbox: Outbox,
    board?: number,
  ) {
    this.keysAtOpening = [...sheet.held.map(({ id }) => id), ...outbox.slips.map(({ key }) => key)];
    const unfinished = sheet.boards.find(
      ({ lines }) => !lines.length || lines.some((each) => !each.entered),
    );
    const first = boardOf(sheet, board ?? 0) ?? unfinished ?? sheet.boards[0];
    this.position = this.positionAt(first?.board ?? 1);
    this.draft = storedDraft(outbox.params.session, outbox.params.section);
    this.restore(board);
    outbox.onHeld = (item) => this.noteRefusal(item);
  }

  /** The refused line that a result would be asked about, if it had no pair numbers. */
  get refused(): RefusedLine | undefined {
    return this.editing ? undefined : this.refusals[0];
  }

  get board(): number {
    return this.position.board;
  }

  /** The pairs that a result goes to if it is typed without pair numbers. */
  get offered(): LinePairs | undefined {
    return this.editing ? this.editing.pairs : this.position.offers[0];
  }

  get command(): Command {
    return parseCommand(this.text, this.sheet, this.offered ?? this.refused?.pairs);
  }

  /** The held line that the up arrow goes to. It passes over any that another scorer has just typed. */
  get nextHeld(): OutboxItem | undefined {
    return this.outbox.held.find((each) => this.isOwnLine(each));
  }

  rows(board = this.board): TravellerRow[] {
    return travellerRows(this.sheet, this.outbox, board);
  }

  adjacentBoard(step: number): number | undefined {
    const boards = this.sheet.boards.map((each) => each.board);
    return boards[boards.indexOf(this.board) + step];
  }

  type(text: string, note = ""): void {
    this.text = text;
    this.note = note;
    this.store();
  }

  enter(): void {
    const command = this.command;
    const text = this.text.trim();
    if (this.waiting.length) {
      const answer = parseAnswer(text);
      if (answer !== undefined) return this.answer(answer);
      if (command.is === "names" || command.is === "finish") return this.askAgain("");
      if (command.is !== "ruling") return this.putOff({ text, letters: this.letters });
    }
    const hasTwoMeanings = this.refused && !leadingPairs(text, this.sheet);
    switch (command.is) {
      case "line":
        return hasTwoMeanings
          ? this.putOff({ text, letters: this.letters })
          : this.send(command.text);
      case "ruling":
        return this.type(`${this.refused ? text : command.text} `);
      case "nothing":
        return this.offered
          ? this.refuse(t("Type this line first, or b to move on."))
          : this.stepBoard(1);
      case "board":
        return command.board === undefined ? this.stepBoard(1) : this.open(command.board);
      case "recall":
        return this.recall(command.pair);
      case "erase":
        return this.erase(command.pair);
      case "undo":
        return this.undo();
      case "same pairs":
        return this.copyPairs();
      default:
        this.resetInput();
        return this.leaveFor(command.is);
    }
  }

  press(key: EditorKey): void {
    if (this.waiting.length) this.putOff({ key });
    else if (key === "skip") this.skip();
    else if (key === "undo") this.undo();
    else this.stepBoard(key === "next board" ? 1 : -1);
  }

  /** Takes the answer to whether the first waiting result was retyped, then goes on with the rest. */
  answer(isRetyped: boolean): void {
    const halfTyped = parseAnswer(this.text) === undefined ? this.text : "";
    const refused = this.refusals.shift();
    const waiting = this.waiting.splice(0);
    const [first] = waiting;
    if (isRetyped && refused && first && "text" in first) {
      this.outbox.drop(refused.key);
      this.typed.push(this.outbox.add("lines", retypedEntry(refused, first)));
      waiting.shift();
    }
    for (const each of waiting) {
      if ("key" in each) this.press(each.key);
      else {
        this.letters = each.letters;
        this.type(each.text);
        this.enter();
      }
    }
    this.letters = catalogue.code;
    this.type(halfTyped || (this.editing ? this.text : ""));
  }

  forgetWaiting(): void {
    this.waiting = [];
    this.resetInput();
  }

  /** Gives up the line being changed, or what is typed. */
  escape(): void {
    this.resetInput();
  }

  open(board: number): void {
    if (this.waiting.length) return this.askAgain();
    if (!boardOf(this.sheet, board)) return this.refuse(t("There is no board {board}.", { board }));
    this.returnTo = this.positionAt(board);
    this.resetInput();
  }

  stepBoard(step: number): void {
    const board = this.adjacentBoard(step);
    if (board) return this.open(board);
    this.refuse(
      step > 0
        ? t("This is the last board. Type {names} or {finish}.", COMMAND_WORDS)
        : t("This is the first board."),
    );
  }

  skip(): void {
    skipOffer(this.position);
    this.store();
  }

  /** Brings back the first held line, or else the last line that was typed. */
  back(): void {
    const held = this.nextHeld;
    if (held) return this.editHeld(held);
    const last = this.typed[this.typed.length - 1];
    const pairs = last?.kind === "lines" && leadingPairs(last.entry.text, this.sheet);
    if (pairs) this.recall(pairs.ns, last.entry.board);
  }

  /** Goes from the line that was brought back to the one above or below it, if it is unchanged. */
  stepLine(step: 1 | -1): void {
    const { pairs, saw, held } = this.editing ?? {};
    if (this.text !== (held?.entry.text ?? saw)) return;
    const rows = this.rows().filter((each) => each.slip ?? each.text);
    const at = rows.findIndex((each) => each.ns === pairs?.ns);
    const next = at < 0 ? undefined : rows[at + step];
    if (next) this.recall(next.ns);
    else if (step > 0) this.resetInput();
  }

  editHeld(held: OutboxItem): void {
    if (this.waiting.length) return this.askAgain();
    const { board, text, saw } = inOwnLetters(held.entry);
    const known = boardOf(this.sheet, board) ? board : this.board;
    this.edit(known, text, { pairs: leadingPairs(text, this.sheet), saw, held });
  }

  /** Sends a queried line again, telling the server to accept it. */
  keepDespiteQuery({ key, entry, held }: OutboxItem): void {
    if (this.waiting.length) return this.askAgain();
    this.forgetRefusals((each) => each.key === key);
    this.outbox.drop(key);
    this.typed.push(this.outbox.add("lines", { ...entry, despite: held?.reason, replaces: key }));
  }

  discard(held: OutboxItem): void {
    this.outbox.discard(held);
    if (this.editing?.held?.key === held.key) this.resetInput();
  }

  /** Brings back a North-South pair's line to be changed, or offers that pair if it has none. */
  recall(pair: number, board = this.board): void {
    if (this.waiting.length) return this.askAgain();
    const row = this.rows(board).find((each) => each.ns === pair);
    const { text, saw } = row?.slip
      ? inOwnLetters({ ...row.slip.entry, saw: row.slip.entry.text })
      : { text: row?.text, saw: row?.text };
    if (row?.slip?.held) return this.editHeld(row.slip);
    if (text) return this.edit(board, text, { pairs: row, saw });
    if (row?.entered) return this.refuse(t("That line is hidden until you have played the board."));
    this.resetInput();
    if (row) this.offerFirst(row);
    else
      this.type(
        `${pair} `,
        t("{entrant} has no line as North–South. Type the rest of it.", {
          entrant: this.entrant.withNumber(pair),
        }),
      );
  }

  erase(pair: number): void {
    const row = this.rows().find((each) => each.ns === pair);
    const text = row?.slip?.entry.text ?? row?.text;
    if (!row || !text)
      return this.refuse(
        t("{entrant} has no line here to erase.", { entrant: this.entrant.withNumber(pair) }),
      );
    if (row.slip?.held) this.outbox.discard(row.slip);
    else this.typed.push(this.outbox.add("erase", this.entry(text, row.slip?.entry.letters)));
    this.resetInput(
      row.slip?.held
        ? t("Discarded {line}.", { line: text })
        : t("Erased {line}. Type u to undo that.", { line: text }),
    );
  }

  undo(): void {
    if (this.waiting.length) return this.askAgain();
    const last = this.typed.pop();
    if (!last) return this.refuse(t("There is nothing to undo."));
    const { board, text, saw } = last.entry;
    this.forgetRefusals(({ key }) => key === last.key);
    this.outbox.add("undo", last.entry, last.key);
    this.resetInput();
    if (board !== this.board) this.open(board);
    const pairs = leadingPairs(text, this.sheet);
    const fresh = last.kind === "lines" && !saw && this.sheet.options.fill_pairs;
    if (pairs && fresh) this.offerFirst(pairs);
    this.type(
      "",
      last.kind === "erase"
        ? t("Put back {line}.", { line: text })
        : t("Took back {line}.", { line: text }),
    );
  }

  private send(text: string): void {
    const { saw, held } = this.editing ?? {};
    if (held?.held?.query && hasOwnLetters(held.entry) && held.entry.text === text)
      this.keepDespiteQuery(held);
    else {
      this.outbox.drop(held?.key);
      this.typed.push(this.outbox.add("lines", { ...this.entry(text), saw, replaces: held?.key }));
    }
    const ns = leadingPairs(text, this.sheet)?.ns;
    this.forgetRefusals(
      ({ key, entry, pairs }) =>
        key === held?.key || (entry.board === this.board && pairs.ns === ns),
    );
    removeOffer(this.position, this.sheet, ns);
    this.resetInput();
  }

  private isOwnLine({ kind, key }: OutboxItem): boolean {
    const own = [...this.keysAtOpening, ...this.typed.map((each) => each.key)];
    return kind === "lines" && own.includes(key);
  }

  private noteRefusal(item: OutboxItem): void {
    const pairs = leadingPairs(item.entry.text, this.sheet);
    if (pairs && this.isOwnLine(item)) this.refusals.push({ ...item, pairs });
    this.store();
    this.onMistake();
  }

  private forgetRefusals(isSettled: (refusal: RefusedLine) => boolean): void {
    this.refusals = this.refusals.filter((each) => !isSettled(each));
    this.store();
  }

  private putOff(typed: TypedAhead): void {
    this.waiting.push(typed);
    this.refuse("");
  }

  private askAgain(text = this.text): void {
    this.type(text, t("Answer the question below first."));
    this.onMistake();
  }

  private store(): void {
    const { text, letters, position, returnTo, editing, refusals, waiting } = this;
    const isNeeded = text || refusals.length;
    this.draft.set(
      isNeeded ? { text, letters, position, returnTo, editing, refusals, waiting } : null,
    );
  }

  /** Carries on from an earlier visit. Lines that wait come back whichever board was asked for. */
  private restore(board?: number): void {
    const kept = this.draft.get();
    const keptBoard = kept && boardOf(this.sheet, kept.position.board);
    // A line that was brought back may since have been hidden from a playing director.
    if (!kept || !keptBoard || (keptBoard.hidden && kept.editing)) return;
    const isSameBoard = !board || board === kept.position.board;
    if (kept.waiting.length || (kept.text && isSameBoard)) Object.assign(this, kept);
    else this.refusals = kept.refusals.filter(({ key }) => this.keysAtOpening.includes(key));
    // A half-typed line would mean something else in this language's letters.
    if (this.letters !== catalogue.code) {
      this.letters = catalogue.code;
      this.resetInput();
    }
  }

  private copyPairs(): void {
    const before = this.adjacentBoard(-1);
    const rows = before ? this.rows(before) : [];
    if (!rows.length) return this.refuse(t("The board before this has no lines to copy."));
    this.resetInput();
    offerCopies(this.position, rows, this.rows());
    this.store();
  }

  private entry(text: string, letters = this.letters): OutboxItem["entry"] {
    return {
      board: this.board,
      text,
      letters,
      no_last_zero: Boolean(this.sheet.options.no_last_zero),
    };
  }

  private positionAt(board: number): Position {
    return startOfBoard(this.sheet, board, this.rows(board));
  }

  private offerFirst(pairs: LinePairs): void {
    offerFirst(this.position, this.sheet, pairs);
    this.store();
  }

  private edit(board: number, text: string, editing: LineBeingEdited): void {
    if (board !== this.board) {
      this.returnTo ??= this.position;
      this.position = this.positionAt(board);
    }
    this.editing = editing;
    this.type(text);
  }

  /** Empties the text box, stops any editing, and returns to the board that was being typed. */
  private resetInput(note = ""): void {
    this.position = this.returnTo ?? this.position;
    this.returnTo = this.editing = undefined;
    this.type("", note);
  }

  private refuse(note: string): void {
    this.type("", note);
    this.onMistake();
  }
}
