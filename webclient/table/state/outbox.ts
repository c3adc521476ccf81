/** What a device has yet to send, and what it keeps in case the box goes back to a backup. */
import { type Api, newKey } from "../../shared/api";
import { Stored } from "../../shared/storage";

export interface Bodies {
  "/table/results": Api["ResultEntry"];
  "/table/round": Api["RoundReached"];
  "/table/round-over": Api["RoundReached"];
  "/table/no-time": Api["NoTime"];
  "/table/half-confirmed": Api["HalfConfirmedEntry"];
  "/table/withdraw": Api["Withdrawal"];
  "/table/rejoin": Api["SignedTicket"];
}

export type Write = { [Path in keyof Bodies]: { path: Path; body: Bodies[Path] } }[keyof Bodies];

export type Queued = Write & {
  key: string;
  /** It stays in the queue until a view arrives that includes it, so a board never looks undone. */
  delivered?: boolean;
  /** The HTTP status of the box's last answer to it, if there has been one. */
  status?: number;
  resent?: boolean;
};

export const OK = 200;
export const WITH_DIRECTOR = 409;

const WORTH_KEEPING = /results|no-time|withdraw/;
const isStray = ({ path, status }: Queued) =>
  path === "/table/results" && status !== OK && status !== WITH_DIRECTOR;

export const queue = new Stored<Queued[]>("outbox", []);
/** The entries that the box has. No screen reads them. */
const kept = new Stored<Queued[]>("kept outbox", []);
/** The results that the box refused. They stay, however long, until it takes them. */
const strays = new Stored<Queued[]>("strays", []);
/** One for each session that has entries here. The latest session's comes last. */
const tickets = new Stored<Api["SignedTicket"][]>("tickets", []);

export const hasStrays = () => strays.get().length > 0;

/** Move writes out of the queue, once a view includes them. They are stored before they leave. */
export function keep(done: Queued[]): void {
  const add = (store: Stored<Queued[]>, more: Queued[]) =>
    more.length && store.update((all) => [...without(more, all), ...more]);
  add(
    kept,
    done.filter((each) => !isStray(each) && WORTH_KEEPING.test(each.path)),
  );
  add(strays, done.filter(isStray));
  queue.update((all) => without(done, all));
}

/** Queue the tickets, and then the strays again. After a restore, queue everything else again too. */
export function offerAgain(restored: boolean): void {
  const stores = restored ? [kept, strays] : [strays];
  const again = stores.reduce<Queued[]>((all, each) => [...all, ...each.get()], []);
  const waiting = without(again, queue.get()).filter((each) => each.path !== "/table/rejoin");
  const resend = (each: Queued) => ({ ...each, delivered: false, resent: true });
  queue.set([
    ...tickets.get().map((body) => ({ path: "/table/rejoin" as const, body, key: newKey() })),
    ...again.map(resend),
    ...(restored ? waiting.map(resend) : waiting),
  ]);
  stores.forEach((each) => each.set([]));
}

/** Keep the view's ticket. Drop a session's kept entries once a later session has finished. */
export function renewTickets({ session, ticket }: Api["TableView"]): void {
  if (!session) return;
  const own = tickets.get().find((each) => each.session === session.id);
  const others = tickets.get().filter((each) => each.session !== session.id);
  // A session cannot start until the one before has finished, so only the last of them can wait.
  const over = others.slice(0, session.closed ? undefined : -1).map((each) => each.session);
  if (over.length) kept.update((all) => all.filter((each) => !over.includes(each.body.session)));
  const unsettled = [...strays.get(), ...queue.get()].map((each) => each.body.session);
  const earlier = own?.seen.filter((each) => !ticket?.seen.includes(each)) ?? [];
  const latest = ticket ? { ...ticket, seen: [...earlier, ...ticket.seen] } : own;
  tickets.set([
    ...others.filter((each) => !over.includes(each.session) || unsettled.includes(each.session)),
    ...(latest ? [latest] : []),
  ]);
}

/** The table has chosen between two entries for a board, so that is the one to offer again. */
export function keepAgreed(
  at: Pick<Api["ResultEntry"], "session" | "round" | "board">,
  outcome: Api["ResultEntry"]["outcome"],
): void {
  const isThatBoard = ({ session, round, board, correction }: Api["ResultEntry"]) =>
    session === at.session && round === at.round && board === at.board && !correction;
  kept.update((all) =>
    all.map((each) =>
      each.path === "/table/results" && isThatBoard(each.body)
        ? { ...each, body: { ...each.body, outcome } }
        : each,
    ),
  );
}

function without(unwanted: Queued[], all: Queued[]): Queued[] {
  return all.filter((each) => !unwanted.some(({ key }) => key === each.key));
}
