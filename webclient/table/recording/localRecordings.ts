/**
 * Keeps this device's own recordings, and sends each to the server after every change.
 *
 * A tablet keeps them with its drafts, which it discards when its pairs move or it is left alone.
 * One that is still unsent by then waits only in memory, where no screen reads it.
 */
import { type Api, apiUrl, asProblem, get, newKey, postOnce } from "../../shared/api";
import { oneAtATime } from "../../shared/changes";
import { redraw, Stored } from "../../shared/storage";
import { savedPlace } from "../state/savedPlace";
import { connection, sync } from "../state/sync";

type Sent = Api["RecordingSoFar"];
type Where = Pick<Sent, "session" | "table" | "round" | "board">;

export interface LocalRecording {
  sent: Sent;
  /** The claim, or the kibitzer, that is making it. A phone that is lent shows it to no other. */
  owner: string;
  /** The number of the last change that the server has saved. */
  saved: number;
  refusal?: { status: number; message: string };
}

export type LocalRecordings = Record<string, LocalRecording>;

export const KIBITZER = "kibitzer";
export const DISPLACED = 409;
const DRAFT = "recordings";
const RESTORED = 412;
const RETRY_DELAY = 3000;

const onPhone = new Stored<LocalRecordings>("recordings", {});
const unsent = new Map<string, Sent>();
let retry: number | undefined;

const keyOf = ({ session, table, round, board }: Where) => [session, table, round, board].join("/");
const isTablet = () => connection.view?.seated?.kind === "table";
const currentOwner = () => connection.view?.seated?.claim ?? KIBITZER;
const stored = () =>
  isTablet() ? (savedPlace.get()?.drafts[DRAFT]?.recordings ?? {}) : onPhone.get();

function store(key: string, local?: LocalRecording): void {
  const recordings = { ...stored() };
  if (local) recordings[key] = local;
  else delete recordings[key];
  if (!isTablet()) return onPhone.set(recordings);
  savedPlace.update((now) => now && { ...now, drafts: { ...now.drafts, [DRAFT]: { recordings } } });
}

export function findRecording(where: Where): LocalRecording | undefined {
  const local = stored()[keyOf(where)];
  return local?.owner === currentOwner() ? local : undefined;
}

/** Stores a recording, and starts sending it unless the server has it up to change `saved`. */
export function keepRecording(sent: Sent, saved = 0): void {
  store(keyOf(sent), { sent, owner: currentOwner(), saved });
  // So a tablet that is reloaded still knows when it was last used.
  if (isTablet()) savedPlace.update((now) => now && { ...now, changedAt: Date.now() });
  void sendRecordings();
}

export const holdsRecordings = () => Object.keys(stored()).length > 0;

/** Whether a recording has left this device's storage, and has yet to reach the server. */
export const isHidden = (where: Where) => unsent.has(keyOf(where)) && !stored()[keyOf(where)];

/** Takes every call and card out of storage and out of the server's last answer. */
export function hideRecordings(): void {
  noteUnsent();
  Object.keys(stored()).forEach((key) => store(key));
  const nothing = { record: null, offer: null, extent: null, may_take_over: false };
  const { view } = fetched;
  if (view) view.recordings = view.recordings.map((each) => ({ ...each, ...nothing }));
  redraw();
  void deliver().then(refreshRecorderView);
}

/** Makes one more change to a recording. */
export function changeRecording(where: Where, change: Partial<Sent>): void {
  const local = findRecording(where);
  if (local)
    keepRecording({ ...local.sent, ...change, number: local.sent.number + 1 }, local.saved);
}

export function discardRecording(where: Where): void {
  unsent.delete(keyOf(where));
  store(keyOf(where));
}

/** Drops from a phone what belongs to another session, and what the server has of an old round. */
export function discardOldRecordings(session: string, round: number): void {
  const all = Object.entries(onPhone.get());
  const kept = all.filter(([, { sent, saved, owner, refusal }]) => {
    const isCurrent = sent.round === round && owner === currentOwner();
    const isOwed = saved < sent.number && refusal?.status !== DISPLACED;
    return !isTablet() && sent.session === session && (isCurrent || isOwed);
  });
  if (kept.length < all.length)
    onPhone.set(kept.reduce((them, [key, each]) => ({ ...them, [key]: each }), {}));
}

function noteUnsent(): void {
  for (const [key, { sent, saved, refusal }] of Object.entries(stored())) {
    if (saved < sent.number && refusal?.status !== DISPLACED) unsent.set(key, sent);
  }
}

const deliver = oneAtATime(async () => {
  clearTimeout(retry);
  for (const [key, sent] of Array.from(unsent)) {
    let refusal: LocalRecording["refusal"];
    try {
      await postOnce("/table/recording", sent, newKey());
      // Otherwise the board would look as it did before, once the copy here has gone.
      if (sent.finished || isHidden(sent)) await refreshRecorderView();
    } catch (error) {
      const { final, status, message } = asProblem(error);
      if (!final || status === RESTORED) {
        if (connection.online) void sync();
        retry = setTimeout(() => void deliver(), RETRY_DELAY);
        return;
      }
      refusal = { status, message };
    }
    if (unsent.get(key)?.number === sent.number) unsent.delete(key);
    const local = stored()[key];
    if (!local) redraw();
    if (local?.sent.run !== sent.run) continue;
    if (refusal) store(key, { ...local, refusal });
    else if (sent.finished) store(key);
    else store(key, { ...local, saved: sent.number, refusal: undefined });
  }
});

/** Sends every recording that has changed. It retries until the server answers. */
export function sendRecordings(): Promise<void> {
  noteUnsent();
  return deliver();
}

/** What the server last said of the table's recordings. It is kept only in memory. */
const fetched: { round?: number; whose?: string; view?: Api["RecorderView"] } = {};

function whose(): string {
  const { session, kibitzing } = connection.view ?? {};
  return [session?.id, kibitzing, currentOwner()].join();
}

export const recorderView = () => (fetched.whose === whose() ? fetched.view : undefined);

/** Chooses the round to ask about. With none, it is the one that the table has reached. */
export function followRound(round?: number): void {
  fetched.round = round;
}

export const refreshRecorderView = oneAtATime(async () => {
  const [session, asker] = [connection.view?.session?.id ?? "", whose()];
  try {
    fetched.view = await get(apiUrl("/table/recording", { session, round: fetched.round }));
    fetched.whose = asker;
  } catch (error) {
    // With no Wi-Fi, the last answer still serves.
    if (asProblem(error).final) fetched.view = undefined;
  }
  redraw();
});
