/** Sends the device's queued writes to the server, and keeps a copy of its table's view. */
import {
  type Api,
  apiUrl,
  asProblem,
  extraHeaders,
  get,
  newKey,
  postOnce,
  type Problem,
} from "../../shared/api";
import { oneAtATime } from "../../shared/changes";
import type { Posts } from "../../shared/routes";
import type { ScoreTable } from "../../shared/results/scores";
import { redraw, Stored } from "../../shared/storage";
import {
  hasRefusedResults,
  archiveDelivered,
  requeue,
  OK,
  queue,
  type QueuedPath,
  type QueuedWrite,
  renewTickets,
  REFERRED,
  type ResultBody,
  type Write,
} from "./outbox";

const RETRY_DELAY = 3000;
const NOT_FOUND = 404;
const RESTORED = 412;

/** A result that the server did not score, with the reason to show the players. */
export interface Refusal {
  key: string;
  message: string;
  entry: ResultBody;
  withDirector: boolean;
}

/**
 * An id for the history of the server's data. It changes when a backup is restored, or when another
 * server takes this one's place.
 */
const lineage = new Stored<string | null>("lineage", null);
const lastView = new Stored<Api["TableView"] | null>("table view", null);
export const refusals = new Stored<Refusal[]>("refusals", []);
export const scoreTable = new Stored<ScoreTable | null>("scores", null);

/**
 * The latest view and the state of the connection. `fresh` is true once the view has come from the
 * server, and not from the last time that the page was open.
 */
export const connection = {
  view: lastView.get(),
  online: true,
  fresh: false,
  awaitsRestore: false,
  /** The scanned table and the chosen session, which matter when there are several sessions. */
  wanted: {} as { table?: number; session?: string },
};
let scoresChecked = false;
// The device's session, claim and trust at the last fetch. When they change, the refused results
// are sent again.
let lastClaimState: string | undefined;
let retry: number | undefined;

/** Stores a write in the queue, and starts sending it. */
export function enqueue(write: Write): void {
  queue.update((all) => [...all, { ...write, key: newKey() }]);
  void sync();
}

/** Returns the writes of one kind that no view includes yet, each with its place in the queue. */
export function queued<Path extends QueuedPath>(path: Path) {
  const all = queue.get();
  return all
    .filter((each) => each.path === path)
    .map((each) => ({
      ...(each.body as Posts[Path]["body"]),
      delivered: each.delivered,
      status: each.status,
      place: all.indexOf(each),
    }));
}

/** Whether the view came from the server, and includes all that this device has sent. */
export const isUpToDate = () => connection.fresh && !queue.get().length;

export function unsentCount(): number {
  return queued("/table/results").filter((result) => !result.delivered).length;
}

/**
 * Whether this phone has been asked to leave a full Wi-Fi network. The last view goes on saying so
 * until the phone is back, since nothing can reach it meanwhile.
 */
export const isGivingWay = () => connection.fresh && connection.view?.giving_way;

// A server whose Wi-Fi is full does not disconnect a device that has results to send.
extraHeaders["Trickbox-Unsent"] = () => String(unsentCount());
extraHeaders["Trickbox-Lineage"] = () => lineage.get() ?? "";

/**
 * Removes the results from a tablet's view, so that the next pairs cannot find them. A player's
 * phone keeps its results.
 */
function withoutResults(view: Api["TableView"]): Api["TableView"] {
  if (view.seated?.kind !== "table") return view;
  const nothing = { travellers: [], after: [], so_far: [], to_confirm: [], disputes: [] };
  return { ...view, seated: { ...view.seated, ...nothing } };
}

export function forgetResults(): void {
  connection.view = connection.view && withoutResults(connection.view);
  redraw();
}

/** Sends the queued writes, then fetches the table's view. It retries until both succeed. */
export const sync = oneAtATime(async () => {
  clearTimeout(retry);
  try {
    let sent = await deliverAll();
    while (await fetchView()) sent = await deliverAll();
    connection.online = sent && !connection.awaitsRestore;
  } catch {
    connection.online = false;
  }
  if (!connection.online) retry = setTimeout(() => void sync(), RETRY_DELAY);
  redraw();
});

/**
 * Sends each undelivered write in order. Returns false if the server answered but could not save
 * one, and throws if it did not answer.
 */
async function deliverAll(): Promise<boolean> {
  let allSaved = true;
  for (const write of queue.get().filter((each) => !each.delivered)) {
    const { path, key, resent } = write;
    let problem: Problem | undefined;
    try {
      await postOnce(path, { ...write.body, id: key, resent }, key);
    } catch (error) {
      problem = asProblem(error);
      if (problem.status === RESTORED) return false;
      // Until its ticket has been accepted, the server may not know this device.
      if (!problem.status || (!problem.final && path === "/table/rejoin")) throw problem;
      if (!problem.final) {
        allSaved = false;
        continue;
      }
    }
    if (write.path === "/table/results") updateRefusals(write, problem);
    const answer = { delivered: true, status: problem?.status ?? OK };
    queue.update((all) => all.map((each) => (each.key === key ? { ...each, ...answer } : each)));
  }
  return allSaved;
}

/**
 * Adds or removes the notice that a result was refused. Players see a refusal only if it is the
 * result's first answer, and the server has the session.
 */
function updateRefusals(write: QueuedWrite & { body: ResultBody }, problem?: Problem): void {
  const { key, body: entry } = write;
  const withDirector = problem?.status === REFERRED;
  const others = refusals.get().filter((each) => each.key !== key);
  if (problem && !write.status && !isSessionMissing(entry.session)) {
    refusals.set([...others, { key, entry, message: problem.message, withDirector }]);
  } else if (!problem && others.length < refusals.get().length) refusals.set(others);
}

/** Whether the server answered this device's ticket by saying that it has no such session. */
function isSessionMissing(session?: string): boolean {
  return queued("/table/rejoin").some((e) => e.session === session && e.status === NOT_FOUND);
}

/**
 * Fetches and stores the table's view. Returns true if the view was set aside, because there are
 * entries to send again first.
 */
async function fetchView(): Promise<boolean> {
  const included = queue.get().filter((each) => each.delivered);
  const view = await get(apiUrl("/table", connection.wanted));
  const { session, seated } = view;
  const restored = (lineage.get() ?? view.lineage) !== view.lineage;
  const claimState = [session?.id, seated?.claim, seated?.trust].join();
  const mayAcceptRefused = claimState !== lastClaimState && hasRefusedResults();
  lastClaimState = claimState;
  if (restored || mayAcceptRefused) requeue(restored);
  lineage.set(view.lineage);
  if (restored || mayAcceptRefused) return true;
  // A spare server is empty until it is restored. The table carries on as it would with no Wi-Fi.
  const own = connection.view?.session;
  connection.awaitsRestore =
    isSessionMissing(own?.id) && !own?.closed && (!session || session.closed);
  if (connection.awaitsRestore) return false;
  if (!scoresChecked) {
    scoreTable.set(await get(apiUrl("/scores")));
    scoresChecked = true;
  }
  const isIncluded = (write: QueuedWrite) => included.some(({ key }) => key === write.key);
  const knowsOfMove = !queue.get().some((e) => e.path.startsWith("/table/round") && !isIncluded(e));
  connection.view = knowsOfMove ? view : withoutResults(view);
  connection.fresh = true;
  lastView.set(withoutResults(view));
  archiveDelivered(included);
  renewTickets(view);
  return false;
}
