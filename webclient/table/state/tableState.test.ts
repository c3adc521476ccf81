/** Tests `tableState.ts` and `savedPlace.ts` on a device that has no Wi-Fi. */
import { beforeEach, describe, expect, test, vi } from "vitest";
import type { Api } from "../../shared/api";

// Nothing is sent, so every write stays in the queue.
vi.mock("../../shared/changes", () => ({ oneAtATime: () => async () => {} }));

const GAME = { kind: "played", contract: "4S", declarer: "N", tricks: 10 } as const;
const DRAFT = { level: 4, strain: "S", declarer: "N", tricks: 10 } as const;

const roundOf = (round: number, ew: string, boards: number[]) => ({
  ...{ round, table: 3, ns: "a", ew },
  boards: boards.map((board) => ({ board, revision: 7, done: false, asked: false })),
});

function viewOf(changes: object = {}) {
  const seated = {
    ...{ kind: "table", claim: "first", trust: "vouched", round: 1, has_movement: true },
    ...{ phones: [], after: [] },
    rounds: [roundOf(1, "b", [1, 2]), roundOf(2, "c", [3, 4])],
    pairs: {
      a: { number: "3", names: ["Ada Quill", "Bram Tolley"] },
      b: { number: "13", names: ["Cora Venn", "Dev Marsh"] },
      c: { number: "12", names: ["Edie Lusk", null] },
    },
    ...changes,
  };
  return { session: { id: "monday", closed: false }, seated } as unknown as Api["TableView"];
}

/** Starts the page afresh, so that only what is in localStorage remains. */
async function openPage(view = viewOf()) {
  vi.resetModules();
  const { TableState } = await import("./tableState");
  const { queued } = await import("./sync");
  const state = new TableState(view, "monday", view.seated!);
  const [first, second] = state.seated.rounds;
  const results = () => queued("/table/results");
  const place = await import("./savedPlace");
  return { state, first, second, due: first.boards[0], queued, results, ...place };
}

const numbers = (boards: Api["DueBoard"][]) => boards.map(({ board }) => board);

beforeEach(() => {
  const stored = new Map<string, string>();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, text: string) => stored.set(key, text),
  });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("history", { pushState: () => {} });
});

describe("results", () => {
  test("a queued result names its session, board, pairs and the revision seen", async () => {
    const { state, first, due, results } = await openPage();
    state.sendResult(first, due, GAME);
    expect(results()).toMatchObject([
      { session: "monday", board: 1, ns: "a", ew: "b", saw: 7, outcome: GAME, confirmed: true },
    ]);
  });

  test("a board whose result is unsent is not offered for entry again", async () => {
    const { state, first, due } = await openPage();
    state.saveDraft(first, due, DRAFT);
    state.sendResult(first, due, GAME);
    expect(state.status(first, due)).toBe("unsent");
    expect(numbers(state.toPlay(first))).toEqual([2]);
    expect(state.draft(first, 1)).toEqual({});
  });

  test("a result moved to another board leaves the first board to be entered", async () => {
    const { state, first, due } = await openPage();
    due.done = true;
    state.sendResult(first, first.boards[1], GAME, { instead_of: 1 });
    expect(numbers(state.toPlay(first))).toEqual([1]);
  });

  test("a board with no time does not hold up the move, but can still be entered", async () => {
    const { state, first, due } = await openPage();
    state.sendResult(first, due, GAME);
    state.reportNoTime(first, 2);
    expect(state.screen).toEqual({ name: "moves", round: 1 });
    expect(numbers(state.outstanding(first))).toEqual([2]);
  });

  test("the latest request or withdrawal says whether a correction is pending", async () => {
    const { state, first, due } = await openPage();
    due.asked = true;
    expect(state.hasCorrectionPending(first, due)).toBe(true);
    state.withdraw(first, due);
    expect(state.hasCorrectionPending(first, due)).toBe(false);
    state.sendResult(first, due, GAME, { correction: true });
    expect(state.hasCorrectionPending(first, due)).toBe(true);
    state.withdraw(first, due);
    expect(state.hasCorrectionPending(first, due)).toBe(false);
  });
});

describe("rounds", () => {
  test("a tablet shows the next pairs none of the last round's results", async () => {
    const { state, first, due } = await openPage(viewOf({ after: [{ board: 1, entered: GAME }] }));
    state.sendResult(first, due, GAME);
    expect(state.entries(first, due).entered).toEqual(GAME);
    state.endRound();
    expect([state.visibleResults, state.entries(first, due).entered]).toEqual([[], undefined]);
  });

  test("a player's phone keeps its results after the move", async () => {
    const { state, second } = await openPage(viewOf({ kind: "player", after: [{ board: 1 }] }));
    state.startRound(second);
    expect(state.resultOf(1)).toBeDefined();
  });

  test("a device moves on with no Wi-Fi, and stays there after a reload", async () => {
    const before = await openPage();
    expect(before.state.reachedRound(2)).toBeUndefined();
    before.state.startRound(before.second);
    const { state } = await openPage();
    expect([state.round.round, state.isBehind]).toEqual([2, false]);
  });

  test("a device follows the server to a later round, but may then go back", async () => {
    (await openPage()).state.home();
    const { state, first } = await openPage(viewOf({ round: 2 }));
    expect(state.isBehind).toBe(true);
    state.catchUp();
    expect(state.round.round).toBe(2);
    state.startRound(first);
    expect([state.round.round, state.isBehind]).toEqual([1, false]);
  });

  test("a pair that the director has turned round confirms for its new side", async () => {
    const { state, first } = await openPage(viewOf({ kind: "player" }));
    expect(state.ownSide({ ...first, own: "a" })).toBe("NS");
    expect(state.ownSide({ ...first, own: "a", turned: true })).toBe("EW");
  });

  test("a tablet asks for a missing name until the question is put off", async () => {
    const { state, second } = await openPage();
    expect(state.asksNames).toBe(false);
    state.startRound(second);
    expect(state.asksNames).toBe(true);
    state.leaveNames();
    expect(state.asksNames).toBe(false);
  });
});

describe("drafts", () => {
  test("a draft survives a reload, but is not shown to other pairs or another claim", async () => {
    const before = await openPage();
    before.state.saveDraft(before.first, before.due, DRAFT);
    const { state, first } = await openPage();
    expect(state.draft(first, 1)).toEqual(DRAFT);
    expect(state.draft({ ...first, ew: "c" }, 1)).toEqual({});
    expect((await openPage(viewOf({ claim: "second" }))).state.draft(first, 1)).toEqual({});
  });

  type Page = Awaited<ReturnType<typeof openPage>>;
  const finished = { ...viewOf(), session: { closed: true } } as Api["TableView"];
  test.each<[string, (page: Page) => void]>([
    ["the move is shown", (page) => page.state.endRound()],
    ["the next round starts", (page) => page.state.startRound(page.second)],
    ["the session finishes", (page) => page.discardStalePlace(finished)],
    ["the claim ends", (page) => page.discardStalePlace(viewOf({ claim: "second" }))],
    ["a card is scanned in a later round", (page) => page.adoptServerRound(viewOf({ round: 2 }))],
  ])("when %s, drafts go, and the director gets any that a side confirmed", async (_, happen) => {
    const page = await openPage();
    const { state, first, due, results } = page;
    state.saveDraft(first, due, { ...DRAFT, confirmed: true }, GAME);
    state.saveDraft(first, first.boards[1], DRAFT);
    happen(page);
    expect(results()).toMatchObject([{ board: 1, outcome: GAME, confirmed: false }]);
    expect([state.draft(first, 1), state.draft(first, 2)]).toEqual([{}, {}]);
    expect([state.status(first, due), state.isReferred(first, due)]).toEqual(["due", true]);
  });

  test("a fresh view, or a card scanned in the same round, leaves a draft alone", async () => {
    const { state, first, due, discardStalePlace, adoptServerRound } = await openPage();
    state.saveDraft(first, due, DRAFT);
    discardStalePlace(viewOf());
    adoptServerRound(viewOf());
    expect(state.draft(first, 1)).toEqual(DRAFT);
  });

  test("the other phones hear when a side confirms, and when it takes that back", async () => {
    const { state, first, due, queued, results } = await openPage(viewOf({ phones: [{}] }));
    state.saveDraft(first, due, DRAFT);
    state.saveDraft(first, due, { ...DRAFT, confirmed: true }, GAME);
    state.saveDraft(first, due, DRAFT);
    state.endRound();
    expect(queued("/table/half-confirmed").map(({ outcome }) => outcome)).toEqual([GAME, null]);
    expect(results()).toEqual([]);
  });
});
