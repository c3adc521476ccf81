/** The device's copy of its schedule, and the sending of its outbox. */
import {
  type Api,
  asProblem,
  extraHeaders,
  get,
  newKey,
  postOnce,
  type Problem,
} from "../../shared/api";
import { oneAtATime } from "../../shared/changes";
import type { ScoreTable } from "../../shared/scores";
import { redraw, Stored } from "../../shared/storage";
import {
  type Bodies,
  hasStrays,
  keep,
  offerAgain,
  OK,
  queue,
  type Queued,
  renewTickets,
  WITH_DIRECTOR,
  type Write,
} from "./outbox";

const RETRY = 3000;
const NOT_FOUND = 404;
const RESTORED = 412;

export interface Refusal {
  key: string;
  message: string;
  entry: Api["ResultEntry"];
  withDirector: boolean;
}

/** It changes whenever the box's data goes back to a backup, or another box takes its place. */
const lineage = new Stored<string | null>("lineage", null);
const lastView = new Stored<Api["TableView"] | null>("table view", null);
export const refusals = new Stored<Refusal[]>("refusals", []);
export const scoreTable = new Stored<ScoreTable | null>("scores", null);

/** `fresh` once the view has come from the box, not from the last time the page was open. */
export const link = { view: lastView.get(), online: true, fresh: false, awaitsRestore: false };
let scoresChecked = false;
let straysOfferedAs: string | undefined; // the session, claim and trust that it had at the time
let retry: number | undefined;

export function enqueue(write: Write): void {
  queue.update((all) => [...all, { ...write, key: newKey() }]);
  void sync();
}

/** The writes of one kind that no view includes yet, each with its place in the queue. */
export function queued<Path extends keyof Bodies>(path: Path) {
  const all = queue.get();
  return all
    .filter((each) => each.path === path)
    .map((each) => ({
      ...(each.body as Bodies[Path]),
      delivered: each.delivered,
      status: each.status,
      place: all.indexOf(each),
    }));
}

/** Whether the view came from the server, and includes all that this device has sent. */
export const isUpToDate = () => link.fresh && !queue.get().length;

export function unsentCount(): number {
  return queued("/table/results").filter((result) => !result.delivered).length;
}

/** The last view says so until the phone is back, since nothing can reach it meanwhile. */
export const isGivingWay = () => link.fresh && link.view?.giving_way;

// A box whose Wi-Fi is full does not drop a device that has results to send.
extraHeaders["Trickbox-Unsent"] = () => String(unsentCount());
extraHeaders["Trickbox-Lineage"] = () => lineage.get() ?? "";

/** A tablet keeps nothing of the boards for the next pairs to find. A player's phone keeps all. */
function withoutEarned(view: Api["TableView"]): Api["TableView"] {
  if (view.seated?.kind !== "table") return view;
  const nothing = { travellers: [], after: [], so_far: [], to_confirm: [], disputes: [] };
  return { ...view, seated: { ...view.seated, ...nothing } };
}

export function forgetEarned(): void {
  link.view = link.view && withoutEarned(link.view);
  redraw();
}

/** Send what is waiting, then fetch the table's state. It keeps trying until both are done. */
export const sync = oneAtATime(async () => {
  clearTimeout(retry);
  try {
    let sent = await deliverAll();
    while (await fetchView()) sent = await deliverAll();
    link.online = sent && !link.awaitsRestore;
  } catch {
    link.online = false;
  }
  if (!link.online) retry = setTimeout(() => void sync(), RETRY);
  redraw();
});

/** False if the box is there but could not save something. Throws if it is not there. */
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
      // Until its ticket has been taken, the box may not know this device.
      if (!problem.status || (!problem.final && path === "/table/rejoin")) throw problem;
      if (!problem.final) {
        allSaved = false;
        continue;
      }
    }
    if (write.path === "/table/results") tellPlayers(write, problem);
    const answer = { delivered: true, status: problem?.status ?? OK };
    queue.update((all) => all.map((each) => (each.key === key ? { ...each, ...answer } : each)));
  }
  return allSaved;
}

/** They hear of a refusal only if it is the result's first answer, from a box that is in use. */
function tellPlayers(write: Queued & { body: Api["ResultEntry"] }, problem?: Problem): void {
  const { key, body: entry } = write;
  const withDirector = problem?.status === WITH_DIRECTOR;
  const others = refusals.get().filter((each) => each.key !== key);
  if (problem && !write.status && !isMissing(entry.session)) {
    refusals.set([...others, { key, entry, message: problem.message, withDirector }]);
  } else if (!problem && others.length < refusals.get().length) refusals.set(others);
}

/** Whether the box answered this device's ticket by saying that it has no such session. */
function isMissing(session?: string): boolean {
  return queued("/table/rejoin").some((e) => e.session === session && e.status === NOT_FOUND);
}

/** True if the view was not taken, because there are entries to send again first. */
async function fetchView(): Promise<boolean> {
  const included = queue.get().filter((each) => each.delivered);
  const view = await get<Api["TableView"]>("/table");
  const { session, seated } = view;
  const restored = (lineage.get() ?? view.lineage) !== view.lineage;
  const standing = [session?.id, seated?.claim, seated?.trust].join();
  const mayTakeStrays = standing !== straysOfferedAs && hasStrays();
  straysOfferedAs = standing;
  if (restored || mayTakeStrays) offerAgain(restored);
  lineage.set(view.lineage);
  if (restored || mayTakeStrays) return true;
  // A spare box is empty until its restore. The table carries on as it would with no Wi-Fi.
  const own = link.view?.session;
  link.awaitsRestore = isMissing(own?.id) && !own?.closed && (!session || session.closed);
  if (link.awaitsRestore) return false;
  if (!scoresChecked) {
    scoreTable.set(await get<ScoreTable>("/scores"));
    scoresChecked = true;
  }
  const isIncluded = (write: Queued) => included.some(({ key }) => key === write.key);
  const knowsOfMove = !queue.get().some((e) => e.path.startsWith("/table/round") && !isIncluded(e));
  link.view = knowsOfMove ? view : withoutEarned(view);
  link.fresh = true;
  lastView.set(withoutEarned(view));
  keep(included);
  renewTickets(view);
  return false;
}
