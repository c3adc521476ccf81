/** The device's copy of its schedule, and its queue of things to send. */
import { type Api, asProblem, extraHeaders, get, newKey, postOnce } from "../shared/api";
import { oneAtATime } from "../shared/changes";
import type { ScoreTable } from "../shared/scores";
import { redraw, Stored } from "../shared/storage";

const RETRY = 3000;

interface Bodies {
  "/table/results": Api["ResultEntry"];
  "/table/round": Api["RoundReached"];
  "/table/round-over": Api["RoundReached"];
  "/table/no-time": Api["NoTime"];
  "/table/half-confirmed": Api["HalfConfirmedEntry"];
  "/table/withdraw": Api["OnBoard"];
}

type Write = { [Path in keyof Bodies]: { path: Path; body: Bodies[Path] } }[keyof Bodies];

/** A delivered write stays until a view arrives that includes it, so a board never looks undone. */
type Queued = Write & { key: string; delivered?: boolean };

export interface Refusal {
  key: string;
  message: string;
  entry: Api["ResultEntry"];
  withDirector: boolean;
}

const outbox = new Stored<Queued[]>("outbox", []);
/** Results for a session that the box did not know: a spare box may yet be given the backup. */
const strays = new Stored<Queued[]>("strays", []);
const lastView = new Stored<Api["TableView"] | null>("table view", null);
export const refusals = new Stored<Refusal[]>("refusals", []);
export const scoreTable = new Stored<ScoreTable | null>("scores", null);

/** `fresh` once the view has come from the box, not from the last time the page was open. */
export const link = { view: lastView.get(), online: true, fresh: false };
let scoresChecked = false;
let retry: number | undefined;

export function enqueue(write: Write): void {
  outbox.update((queue) => [...queue, { ...write, key: newKey() }]);
  void sync();
}

/** The writes of one kind that no view includes yet, each with its place in the queue. */
export function queued<Path extends keyof Bodies>(path: Path) {
  const all = outbox.get();
  return all
    .filter((each) => each.path === path)
    .map((each) => ({
      ...(each.body as Bodies[Path]),
      delivered: each.delivered,
      place: all.indexOf(each),
    }));
}

/** Whether the view came from the server, and includes all that this device has sent. */
export const isUpToDate = () => link.fresh && !outbox.get().length;

export function unsentCount(): number {
  return queued("/table/results").filter((result) => !result.delivered).length;
}

/** The last view says so until the phone is back, since nothing can reach it meanwhile. */
export const isGivingWay = () => link.fresh && link.view?.giving_way;

// A box whose Wi-Fi is full does not drop a device that has results to send.
extraHeaders["Trickbox-Unsent"] = () => String(unsentCount());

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
    const sent = await deliverAll();
    await fetchView();
    link.online = !requeueStrays() && sent;
  } catch {
    link.online = false;
  }
  if (!link.online) retry = setTimeout(() => void sync(), RETRY);
  redraw();
});

/** False if the box is there but could not save something. Throws if it is not there. */
async function deliverAll(): Promise<boolean> {
  let allSaved = true;
  for (const write of outbox.get().filter((each) => !each.delivered)) {
    try {
      await postOnce(write.path, write.body, write.key);
    } catch (error) {
      const problem = asProblem(error);
      if (!problem.status) throw problem;
      if (!problem.final) {
        allSaved = false;
        continue;
      }
      if (write.path === "/table/results") {
        const { key, body: entry } = write;
        const refusal = {
          key,
          entry,
          message: problem.message,
          withDirector: problem.status === 409,
        };
        refusals.update((others) => [...others.filter((each) => each.key !== key), refusal]);
        if (problem.status === 404) strays.update((others) => [...others, write]);
      }
    }
    outbox.update((queue) =>
      queue.map((each) => (each.key === write.key ? { ...each, delivered: true } : each)),
    );
  }
  return allSaved;
}

function requeueStrays(): boolean {
  const found = strays.get().filter((each) => each.body.session === link.view?.session?.id);
  if (!found.length) return false;
  const others = <T extends { key: string }>(all: T[]) =>
    all.filter((each) => !found.some(({ key }) => key === each.key));
  outbox.update((queue) => [...found, ...others(queue)]);
  strays.update(others);
  refusals.update(others);
  return true;
}

async function fetchView(): Promise<void> {
  const included = outbox
    .get()
    .filter((each) => each.delivered)
    .map((each) => each.key);
  const view = await get<Api["TableView"]>("/table");
  if (!scoresChecked) {
    scoreTable.set(await get<ScoreTable>("/scores"));
    scoresChecked = true;
  }
  const waiting = outbox.get().filter((each) => !included.includes(each.key));
  const knowsOfMove = !waiting.some(({ path }) => path.startsWith("/table/round"));
  link.view = knowsOfMove ? view : withoutEarned(view);
  link.fresh = true;
  lastView.set(withoutEarned(view));
  outbox.set(waiting);
}
