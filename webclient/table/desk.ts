/** Where this table has got to: its round, its screen and its drafts. All survive a reload. */
import type { Api } from "../shared/api";
import type { Draft, Step } from "./draft";
import { Stored } from "../shared/storage";
import { enqueue, queuedNoTime, queuedResults } from "./sync";

type Screen =
  | { name: "home" | "names" | "menu" | "correct" | "no time" }
  | { name: "moves"; round: number }
  | { name: "pick"; seat: Api["Seat"] }
  | { name: "entry"; round: number; board: number; step: Step; correcting?: boolean }
  | { name: "traveller" | "hands" | "cards" | "auction"; round: number; board: number };

interface Saved {
  claim: string;
  round: number;
  screen: Screen;
  namesSeen: number; // the round in which the names were last put off or accepted
  drafts: Record<string, Draft>;
  begun?: boolean; // the first move, from the home table, has been made
  heeded?: (string | null)[]; // the revisions whose warnings have been answered
}

export const HOME: Screen = { name: "home" };
const saved = new Stored<Saved | null>("desk", null);

// Each screen is an entry in the browser's history, so that Back goes back a step.
addEventListener("popstate", (event) => {
  const screen = (event.state as Screen | null) ?? HOME;
  saved.update((desk) => desk && { ...desk, screen });
});

export class Desk {
  private readonly queued = queuedResults();

  constructor(
    readonly view: Api["TableView"],
    readonly session: string,
    readonly seated: Api["Seated"],
  ) {}

  get unit(): Api["Unit"] {
    return this.view.session?.unit ?? "matchpoints";
  }

  get screen(): Screen {
    return this.saved.screen;
  }

  get round(): Api["RoundView"] {
    const { rounds, home } = this.seated;
    if (home && !this.saved.begun) return home;
    return rounds[Math.min(this.saved.round, rounds.length) - 1] as Api["RoundView"];
  }

  /** This round, or one gone by. */
  reached(round: number): Api["RoundView"] | undefined {
    return round <= this.round.round ? this.seated.rounds[round - 1] : undefined;
  }

  pair(id: string | null): Api["PairView"] | undefined {
    return id ? this.seated.pairs[id] : undefined;
  }

  /** A pair that sits out is asked for its names when it first plays. */
  get asksNames(): boolean {
    const { ns, ew, round, boards, awarded } = this.round;
    const gap = [ns, ew].some((id) => this.pair(id)?.names.includes(null));
    const plays = this.gathering || (boards.length > 0 && !awarded);
    return gap && plays && this.saved.namesSeen !== round;
  }

  /** Nobody has yet moved from where they first sat down. */
  get gathering(): boolean {
    return !this.seated.has_movement || !this.round.round;
  }

  status(round: Api["RoundView"], due: Api["DueBoard"]): "due" | "unsent" | "done" {
    const waiting = this.queued.find(
      (each) =>
        each.session === this.session &&
        each.board === due.board &&
        each.ns === round.ns &&
        each.ew === round.ew,
    );
    if (waiting && !waiting.delivered) return "unsent";
    return waiting || due.done ? "done" : "due";
  }

  outstanding(round: Api["RoundView"]): Api["DueBoard"][] {
    return round.boards.filter((due) => this.status(round, due) === "due");
  }

  /** Those of the outstanding boards that are to be played now. */
  toPlay(round: Api["RoundView"]): Api["DueBoard"][] {
    return this.outstanding(round).filter((due) => !this.delay(round, due));
  }

  delay(round: Api["RoundView"], due: Api["DueBoard"]): Api["Delay"] | null {
    return due.delay ?? (queuedNoTime(this.place(round.round), due.board) ? "no_time" : null);
  }

  /** North-South, then East-West, as they are really sitting. */
  get sides(): (string | null)[] {
    const { ns, ew, turned } = this.round;
    return turned ? [ew, ns] : [ns, ew];
  }

  /** Only while the server counts this as the table's round. */
  after(board: number): Api["AfterBoard"] | undefined {
    const now = this.round.round === this.seated.round;
    return now ? this.seated.after.find((each) => each.board === board) : undefined;
  }

  /** Something can be seen or added, now that it has been played. */
  opens(board: number): boolean {
    const after = this.after(board);
    const more = after && (after.diagram || after.enter_deal || after.enter_auction);
    return more || this.seated.travellers.some((each) => each.board === board);
  }

  warning(due: Api["DueBoard"]): Api["LeadWarning"] | undefined {
    const answered = due.asked || this.saved.heeded?.includes(due.revision);
    return (!answered && this.after(due.board)?.warning) || undefined;
  }

  heed({ revision }: Api["DueBoard"]): void {
    this.change({ heeded: [...(this.saved.heeded ?? []), revision] });
  }

  noTime(round: Api["RoundView"], board: number): void {
    enqueue({ path: "/table/no-time", body: { ...this.place(round.round), boards: [board] } });
    this.home();
  }

  draft(round: Api["RoundView"], board: number): Draft {
    return this.saved.drafts[draftKey(round, board)] ?? {};
  }

  keep(round: Api["RoundView"], board: number, draft: Draft): void {
    this.change({ drafts: { ...this.saved.drafts, [draftKey(round, board)]: draft } });
  }

  go = (screen: Screen): void => {
    history.pushState(screen, "");
    this.change({ screen });
  };

  home = (): void => this.go(HOME);

  leaveNames = (): void => {
    this.change({ namesSeen: this.round.round });
    this.home();
  };

  startRound(round: number): void {
    enqueue({ path: "/table/round", body: this.place(round) });
    this.change({ round, begun: true });
    this.home();
  }

  /** The entry is in the queue before the draft is let go. */
  send(
    round: Api["RoundView"],
    due: Api["DueBoard"],
    outcome: Api["ResultEntry"]["outcome"],
    correction = false,
  ): void {
    const { board, revision: saw } = due;
    const play = { board, saw, ns: round.ns ?? "", ew: round.ew ?? "", layout: this.seated.layout };
    const body = { ...this.place(round.round), ...play, outcome, correction };
    enqueue({ path: "/table/results", body });
    this.keep(round, board, {});
    this.go({ name: "traveller", round: round.round, board });
  }

  private get saved(): Saved {
    const { claim, round } = this.seated;
    const desk = saved.get();
    if (desk?.claim === claim) return desk;
    return { claim, round, screen: HOME, namesSeen: -1, drafts: {} };
  }

  private change(change: Partial<Saved>): void {
    saved.set({ ...this.saved, ...change });
  }

  private place(round: number): Api["RoundReached"] {
    return { session: this.session, table: this.seated.table, round };
  }
}

function draftKey({ ns, ew }: Api["RoundView"], board: number): string {
  return `${board}/${ns}/${ew}`;
}
