/** Tests the traveller editor's keys and its outbox together, against a stand-in for the server. */
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { get, postOnce, Problem } from "../../../shared/api";
import { catalogue } from "../../../shared/language/catalogue";
import { Outbox } from "./outbox";
import type { PaperSheet } from "./rows";
import { TravellerTypist } from "./typist";

vi.mock("../../../shared/api", async (original) => ({
  ...(await original<object>()),
  get: vi.fn(),
  postOnce: vi.fn(),
}));

const server = vi.mocked(postOnce);
const NO_ANSWER = new Problem("No answer.");
const REFUSED = new Problem("There is no such score.", 422);
const QUERIED = new Problem("Is the declarer right?", 422, "despite");

/** Builds three empty boards, on each of which 1 plays 11 and 2 plays 12. */
function emptySheet(fill_pairs = true): PaperSheet {
  const lines = () => [1, 2].map((ns) => ({ ns, ew: ns + 10, entered: false, group: 1 }));
  return {
    options: { fill_pairs, no_last_zero: false },
    boards: [1, 2, 3].map((board) => ({ board, lines: lines() })),
    numbers: { 1: 1, 2: 2, 11: 11, 12: 12 },
    like_points: [],
    held: [],
  } as unknown as PaperSheet;
}

const openEditor = (sheet = emptySheet()) =>
  new TravellerTypist(sheet, new Outbox({ session: "monday", section: "A" }));

/** Types each text and presses Enter, without waiting for the server. */
function enter(typist: TravellerTypist, ...texts: string[]) {
  for (const text of texts) {
    typist.type(text);
    typist.enter();
  }
}

const wait = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);
const requests = () =>
  server.mock.calls.map(([path, body, key]) => ({
    route: path.split("/").pop(),
    key,
    ...(body as { board?: number; text?: string; id: string }),
  }));
const linesSent = () => requests().map(({ board, text }) => `${board}: ${text}`);

beforeEach(() => {
  const stored = new Map<string, string>();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => stored.set(key, value),
  });
  vi.useFakeTimers();
  server.mockReset().mockResolvedValue({ id: "action" });
  // The sheet is never fetched again, so the editor relies on its outbox throughout.
  vi.mocked(get).mockReturnValue(new Promise(() => undefined));
});

afterEach(() => {
  vi.clearAllTimers();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe("typing", () => {
  test("results go to the movement's pairs in turn, before the server has answered", async () => {
    enter(openEditor(), "420", "-50", "", "p");
    await wait();
    expect(linesSent()).toEqual(["1: 1 11 420", "1: 2 12 -50", "2: 1 11 p"]);
  });

  test("at teams, both tables of each match are offered in the order of the list", async () => {
    const sheet = emptySheet();
    const line = (ns: number, ew: number) => ({ ns, ew, entered: false, group: 1 });
    sheet.boards[0].lines = [line(4, 1), line(1, 4), line(2, 3), line(3, 2)];
    enter(openEditor(sheet), "420", "450", "-50", "400");
    await wait();
    expect(linesSent()).toEqual(["1: 4 1 420", "1: 1 4 450", "1: 2 3 -50", "1: 3 2 400"]);
  });

  test("pairs that were typed the other way round are not offered again", async () => {
    enter(openEditor(), "11 1 420", "-50");
    await wait();
    expect(linesSent()).toEqual(["1: 11 1 420", "1: 2 12 -50"]);
  });

  test("Escape in an empty box leaves the pairs filled in", () => {
    const typist = openEditor();
    typist.escape();
    expect(typist.offered?.ns).toBe(1);
  });

  test("a second up arrow goes to the line above, unless this one has been changed", () => {
    const typist = openEditor();
    enter(typist, "420", "-50");
    typist.back();
    typist.stepLine(-1);
    expect(typist.text).toBe("1 11 420");
    typist.type("1 11 45");
    typist.stepLine(1);
    expect(typist.text).toBe("1 11 45");
  });

  test("a half-typed line outlasts a reload, with the pairs that it was for", () => {
    const typist = openEditor();
    typist.skip();
    typist.type("4s-");
    expect(openEditor().command).toEqual({ is: "line", text: "2 12 4s-" });
  });

  test("a line that was being changed is not restored once its board is hidden", () => {
    enter(openEditor(), "420", "1");
    const sheet = emptySheet();
    sheet.boards[0].hidden = true;
    expect(openEditor(sheet).text).toBe("");
  });

  test("the editor opens on the first unfinished board", () => {
    const sheet = emptySheet();
    sheet.boards[0].lines.forEach((line) => (line.entered = true));
    expect(openEditor(sheet).board).toBe(2);
  });

  test.each(["", "b9", "u", "1x"])("%j buzzes on an empty board, and changes nothing", (text) => {
    const typist = openEditor();
    typist.onMistake = vi.fn();
    enter(typist, text);
    expect(typist.onMistake).toHaveBeenCalledOnce();
    expect([typist.board, requests()]).toEqual([1, []]);
  });

  test("skipped pairs are offered again after the others", async () => {
    const typist = openEditor();
    typist.skip();
    enter(typist, "420", "-50");
    await wait();
    expect(linesSent()).toEqual(["1: 2 12 420", "1: 1 11 -50"]);
  });

  test("= fills in the pairs of the board before", async () => {
    enter(openEditor(emptySheet(false)), "1 12 420", "b", "=", "-50");
    await wait();
    expect(linesSent()).toEqual(["1: 1 12 420", "2: 1 12 -50"]);
  });

  test("a changed line says what it replaces, so another scorer's change is noticed", async () => {
    const typist = openEditor();
    enter(typist, "420", "1");
    expect(typist.text).toBe("1 11 420");
    enter(typist, "450");
    await wait();
    expect(requests()[1]).toMatchObject({ text: "1 11 450", saw: "1 11 420" });
  });

  test("a line that is hidden from a playing director cannot be brought back", () => {
    const sheet = emptySheet();
    sheet.boards[0].lines[0].entered = true;
    const typist = openEditor(sheet);
    enter(typist, "1");
    expect([typist.text, typist.note]).toEqual(["", expect.stringContaining("hidden")]);
  });

  test("erasing a line empties its row at once", async () => {
    const typist = openEditor();
    enter(typist, "420", "1x");
    expect(typist.rows()[0].entered).toBe(false);
    await wait();
    expect(requests()[1]).toMatchObject({ route: "erase", text: "1 11 420" });
  });

  test("undo takes back a line that is still on its way, and offers its pairs again", async () => {
    const typist = openEditor();
    enter(typist, "420", "b3", "u");
    expect([typist.board, typist.offered?.ns, typist.rows()[0].entered]).toEqual([1, 1, false]);
    await wait();
    expect(requests()[1]).toMatchObject({ route: "undo", id: "action" });
  });
});

describe.each([REFUSED, QUERIED])("a result typed after “$message”", (problem) => {
  async function refusedAfter(...texts: string[]) {
    server.mockRejectedValueOnce(problem);
    const typist = openEditor();
    enter(typist, ...texts);
    await wait();
    return typist;
  }

  test("is not saved until the scorer says that it is the refused line again", async () => {
    const typist = await refusedAfter("425");
    enter(typist, "420", "-50");
    await wait();
    expect(linesSent()).toEqual(["1: 1 11 425"]);
    enter(typist, "y");
    await wait();
    expect(linesSent()).toEqual(["1: 1 11 425", "1: 1 11 420", "1: 2 12 -50"]);
    expect(typist.outbox.held).toEqual([]);
  });

  test("goes back to its own board when the refusal comes late", async () => {
    const typist = await refusedAfter("425", "-50", "");
    enter(typist, "420", "y", "p");
    await wait();
    expect(linesSent().slice(1)).toEqual(["1: 2 12 -50", "1: 1 11 420", "2: 1 11 p"]);
  });

  test("keeps its place, as does all that was typed ahead, even through a reload", async () => {
    const typist = await refusedAfter("425");
    enter(typist, "-50", "");
    typist.press("skip");
    enter(typist, "p", "finish");
    enter(openEditor(), "n");
    await wait();
    expect(linesSent()).toEqual(["1: 1 11 425", "1: 2 12 -50", "2: 2 12 p"]);
  });

  test("is asked about even if the refused line was discarded", async () => {
    const typist = await refusedAfter("425");
    typist.discard(typist.outbox.held[0]);
    enter(typist, "420");
    expect(typist.waiting).toEqual([{ text: "420", letters: "en" }]);
  });

  test("needs no question once the line has been typed again in full", async () => {
    enter(await refusedAfter("425"), "1 11 420", "-50");
    await wait();
    expect(linesSent().slice(1)).toEqual(["1: 1 11 420", "1: 2 12 -50"]);
  });
});

describe("a held line", () => {
  test("is put right with the up arrow, and typing then carries on where it was", async () => {
    server.mockRejectedValueOnce(REFUSED);
    const typist = openEditor();
    enter(typist, "425", "-50", "", "p");
    await wait();
    typist.back();
    expect([typist.board, typist.text]).toEqual([1, "1 11 425"]);
    enter(typist, "420");
    await wait();
    expect(requests()[3]).toMatchObject({ board: 1, text: "1 11 420", replaces: requests()[0].id });
    expect([typist.board, typist.offered?.ns, typist.outbox.held]).toEqual([2, 2, []]);
  });

  test("is kept in spite of a query by the up arrow and Enter", async () => {
    server.mockRejectedValueOnce(QUERIED);
    const typist = openEditor();
    enter(typist, "4s e");
    await wait();
    typist.back();
    typist.enter();
    await wait();
    expect(requests()[1]).toMatchObject({ text: "1 11 4s e", despite: QUERIED.message });
  });

  test("is discarded on the server when it is undone", async () => {
    server.mockRejectedValueOnce(REFUSED);
    const typist = openEditor();
    enter(typist, "425", "u");
    await wait();
    expect(requests()[1]).toMatchObject({ route: "discard", id: requests()[0].id });
    expect(typist.outbox.held).toEqual([]);
  });

  test("is listed once, and goes when another device has dealt with it", async () => {
    server.mockRejectedValueOnce(REFUSED);
    const typist = openEditor();
    enter(typist, "425");
    await wait();
    typist.outbox.syncHeld([heldOnServer(requests()[0].id)]);
    expect(typist.outbox.held).toHaveLength(1);
    typist.outbox.syncHeld([]);
    expect(typist.outbox.held).toEqual([]);
  });

  test("stays readable to the playing director who typed it, until it is dealt with", async () => {
    server.mockRejectedValueOnce(REFUSED);
    const typist = openEditor();
    enter(typist, "425");
    await wait();
    typist.outbox.syncHeld([{ ...heldOnServer(requests()[0].id), text: null }]);
    expect([typist.nextHeld?.entry.text, typist.outbox.hidden]).toEqual(["1 11 425", []]);
    typist.outbox.syncHeld([]);
    expect(typist.outbox.held).toEqual([]);
  });

  test("that another scorer has just typed is passed over by the up arrow", () => {
    const typist = openEditor();
    typist.outbox.syncHeld([heldOnServer("theirs")]);
    expect([typist.outbox.held.length, typist.nextHeld]).toEqual([1, undefined]);
  });

  function heldOnServer(id: string) {
    const line = { board: 1, text: "1 11 425", no_last_zero: false, saw: null };
    return { id, ...line, reason: REFUSED.message, can_keep: false };
  }
});

describe("the outbox", () => {
  test.each([
    ["there is no answer", NO_ANSWER],
    ["the scorer is signed out", new Problem("Sign in.", 401)],
    ["the server fails", new Problem("Something went wrong.", 500)],
  ])("keeps the order and retries with the same key when %s", async (_, problem) => {
    server.mockRejectedValueOnce(problem);
    const typist = openEditor();
    enter(typist, "420", "-50");
    await wait();
    expect([typist.outbox.sendError, typist.outbox.unsent.length]).toEqual([problem.message, 2]);
    await wait(5000);
    expect(linesSent()).toEqual(["1: 1 11 420", "1: 1 11 420", "1: 2 12 -50"]);
    expect(requests()[1].key).toBe(requests()[0].key);
    expect([typist.outbox.sendError, typist.outbox.unsent]).toEqual([undefined, []]);
  });

  test("still has its unsent lines after the page is reloaded", async () => {
    server.mockReturnValueOnce(new Promise(() => undefined));
    enter(openEditor(), "420");
    const reloaded = openEditor();
    expect(reloaded.offered?.ns).toBe(2);
    await reloaded.outbox.send();
    expect(requests()).toEqual([requests()[0], requests()[0]]);
  });
});

describe("a held line that was typed with another language's letters", () => {
  function withFrenchLine() {
    const typist = openEditor();
    const line = { id: "held", board: 1, text: "1 11 4c n", letters: "fr", no_last_zero: false };
    typist.outbox.syncHeld([{ ...line, saw: null, reason: "Sure?", can_keep: true }]);
    return { typist, held: typist.outbox.held[0] };
  }

  test("is kept in those letters, so its hearts do not become clubs", async () => {
    const { typist, held } = withFrenchLine();
    typist.keepDespiteQuery(held);
    await wait();
    expect(requests()).toMatchObject([{ text: "1 11 4c n", letters: "fr", despite: "Sure?" }]);
  });

  test("is typed afresh to be changed, in this page's letters", async () => {
    const { typist, held } = withFrenchLine();
    typist.editHeld(held);
    expect(typist.text).toBe("1 11 ");
    enter(typist, "1 11 4c n");
    await wait();
    expect(requests()).toMatchObject([{ text: "1 11 4c n", letters: "en", replaces: "held" }]);
    expect(requests()[0]).not.toHaveProperty("despite");
  });
});

test("lines that wait for an answer outlast a change of language, in their own letters", async () => {
  catalogue.code = "fr";
  server.mockRejectedValueOnce(REFUSED);
  const inFrench = openEditor();
  enter(inFrench, "425");
  await wait();
  enter(inFrench, "4c o", "3k o");
  inFrench.type("2c");

  catalogue.code = "en";
  const inEnglish = openEditor();
  expect([inEnglish.waiting.length, inEnglish.text]).toEqual([2, ""]);
  enter(inEnglish, "y", "", "4c w");
  await wait();
  expect(requests().slice(1)).toMatchObject([
    { text: "1 11 4c o", letters: "fr" },
    { text: "2 12 3k o", letters: "fr" },
    { text: "1 11 4c w", letters: "en" },
  ]);
});
