/** The phone's copy of its table, and its queue of things to send. */
import { type Api, asProblem, get, newKey, postOnce } from "../shared/api";
import { oneAtATime } from "../shared/changes";
import type { ScoreTable } from "../shared/scores";
import { redraw, Stored } from "../shared/storage";

const RETRY = 3000;

type Write =
  | { path: "/table/results"; body: Api["ResultEntry"] }
  | { path: "/table/round"; body: Api["RoundReached"] }
  | { path: "/table/no-time"; body: Api["NoTime"] };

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
const lastView = new Stored<Api["TableView"] | null>("view", null);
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

export function queuedResults(): (Api["ResultEntry"] & { delivered?: boolean })[] {
  const results = [];
  for (const write of outbox.get()) {
    if (write.path === "/table/results")
      results.push({ ...write.body, delivered: write.delivered });
  }
  return results;
}

export function queuedNoTime({ session, table, round }: Api["RoundReached"], board: number) {
  return outbox
    .get()
    .some(
      ({ path, body }) =>
        path === "/table/no-time" &&
        body.session === session &&
        body.table === table &&
        body.round === round &&
        body.boards.includes(board),
    );
}

export function unsentCount(): number {
  return queuedResults().filter((result) => !result.delivered).length;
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
  link.view = view;
  link.fresh = true;
  // Travellers are not kept: the next pairs to pick up the phone may not have played the boards.
  lastView.set({ ...view, seated: view.seated && { ...view.seated, travellers: [], after: [] } });
  outbox.update((queue) => queue.filter((each) => !included.includes(each.key)));
}
