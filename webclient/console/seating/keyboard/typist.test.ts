/** Tests typing names into seats, with the seating plan and a stand-in for the server. */
import { beforeEach, expect, test, vi } from "vitest";
import { type Api, get, post, Problem } from "../../../shared/api";
import { sessionApi } from "../../core/requests/sessionApi";
import { SeatingPlan } from "./seatingPlan";
import type { Seat } from "./seats";
import { SeatingTypist } from "./typist";

vi.mock("../../../shared/api", async (original) => ({
  ...(await original<object>()),
  get: vi.fn(),
  post: vi.fn(),
}));

function person(name: string, last_partner: string | null = null): Api["RosterPerson"] {
  const [forename, surname] = name.toLowerCase().split(" ");
  const keys = [forename[0] + surname, forename, surname];
  const habits = { last_partner, regular: true, usual_partners: [] };
  const standing = { inactive: false, deceased: false };
  return { id: name, name, surname, national_id: "", keys, ...standing, ...habits };
}

const SEATS = ["North", "South", "East", "West"].map((name, index) => {
  const [pair, slot] = [{ id: index < 2 ? "NS" : "EW", names: [null, null] }, index % 2];
  return { key: name, pair, slot, group: "Table 1", name } as unknown as Seat;
});

let roster: Api["Roster"];
let typist: SeatingTypist;

const answered = () => new Promise((resolve) => setTimeout(resolve));
const names = () => SEATS.map((seat) => typist.plan.occupant(seat)?.name ?? "");

/** Types each text and presses Enter, without waiting for the server. */
function enter(...texts: string[]) {
  for (const text of texts) {
    typist.type(text);
    typist.enter(0);
  }
}

beforeEach(async () => {
  roster = {
    people: [
      person("Sara Batley", "Omar Finch"),
      ...["Simon Bath", "Omar Finch", "Tess Quill", "Una Reed"].map((name) => person(name)),
    ],
    seats: { NS: [null, null], EW: [null, null] },
    substitutes: ["Una Reed"],
    elsewhere: [],
    bell: false,
  };
  vi.mocked(get).mockImplementation(async () => structuredClone(roster));
  vi.mocked(post)
    .mockReset()
    .mockImplementation(async (_, body) => {
      const { pair, slot, person } = body as Api["PlayerNaming"];
      roster.seats[pair][slot] = person ?? null;
    });
  typist = new SeatingTypist(new SeatingPlan(sessionApi("monday"), () => undefined));
  typist.seats = SEATS;
  typist.plan.refresh();
  await answered();
});

test("names take their seats in turn at once, and are then saved", async () => {
  enter("quill", "sbath", "ofi");
  expect(names()).toEqual(["Tess Quill", "Simon Bath", "Omar Finch", ""]);
  expect(typist.plan.saving).toBe(true);
  await answered();
  expect(roster.seats).toEqual({ NS: ["Tess Quill", "Simon Bath"], EW: ["Omar Finch", null] });
  expect(typist.plan.saving).toBe(false);
});

test("a name is not sent until the one before it has been answered", async () => {
  vi.mocked(post).mockReturnValueOnce(new Promise(() => undefined));
  enter("quill", "sbath");
  await answered();
  expect(post).toHaveBeenCalledOnce();
});

test("a roster that was fetched before a name was saved does not empty its seat", async () => {
  vi.mocked(post).mockReturnValueOnce(new Promise(() => undefined));
  typist.plan.refresh();
  enter("quill");
  await answered();
  expect(names()[0]).toBe("Tess Quill");
});

test.each([
  ["sbat", "More than one matches"],
  ["zed", "Nobody matches"],
  ["ann lee", "Nobody matches"],
  ["+ann", "first name and surname"],
  ["reed", "Una Reed is already playing"],
])("%j seats nobody, and stays in the box", (text, reason) => {
  enter(text);
  expect(typist.feedback).toEqual({ text: expect.stringContaining(reason), refused: true });
  expect([typist.text, typist.seat?.name, names()[0]]).toEqual([text, "North", ""]);
});

test.each([
  [1, "Sara Batley"],
  [-1, "Simon Bath"],
] as const)("an arrow key (%i) chooses among several matches", (step, name) => {
  typist.type("sbat");
  typist.pick(step);
  typist.enter(0);
  expect(names()[0]).toBe(name);
});

test("somebody who is seated is passed over, so the same letters find the other match", () => {
  enter("sbath", "sbat");
  expect(names()).toEqual(["Simon Bath", "Sara Batley", "", ""]);
});

test("Enter alone seats the last partner, unless they are playing already", () => {
  enter("sara");
  expect(typist.chosen?.name).toBe("Omar Finch");
  typist.step(1);
  enter("omar");
  typist.moveTo(SEATS[1]);
  expect(typist.suggestions).toEqual([]);
});

test("a second Enter by accident does nothing, but a later one seats the partner", () => {
  enter("sara");
  typist.enter(100);
  expect([names()[1], typist.feedback?.canUndo]).toEqual(["", true]);
  typist.enter(1000);
  expect(names()[1]).toBe("Omar Finch");
});

test("Enter after the last name is not refused while names are being saved", () => {
  typist.onDone = vi.fn();
  enter("quill", "sbath", "sara", "omar");
  typist.enter(100);
  expect(typist.onDone).not.toHaveBeenCalled();
  typist.enter(1000);
  expect([typist.plan.saving, typist.feedback?.refused]).toEqual([true, undefined]);
  expect(typist.onDone).toHaveBeenCalledOnce();
});

test("a usual partner who is free comes before the last one", async () => {
  roster.people[0].usual_partners = ["Una Reed", "Simon Bath", "Tess Quill"];
  roster.elsewhere = ["Simon Bath"];
  typist.plan.refresh();
  await answered();
  enter("sara");
  expect(typist.suggestions).toMatchObject([{ name: "Tess Quill", remark: "Usual partner" }]);
});

test("nobody is there to tap who is seated anywhere, inactive or deceased", async () => {
  roster.people.push({ ...person("Ivy Gone"), inactive: true });
  roster.people.push({ ...person("Rex Late"), deceased: true });
  roster.elsewhere = ["Simon Bath"];
  typist.plan.refresh();
  await answered();
  enter("quill");
  expect(typist.unseated.map((each) => each.name)).toEqual(["Sara Batley", "Omar Finch"]);
});

test("undo gives a seat back to whoever had it", async () => {
  enter("quill");
  typist.moveTo(SEATS[0]);
  enter("sbath");
  typist.undo();
  await answered();
  expect([roster.seats.NS, typist.seat?.name]).toEqual([["Tess Quill", null], "North"]);
});

test("a plus sign seats a guest, even one with a member's name", async () => {
  enter("+tess quill");
  await answered();
  const guest = { forename: "Tess", surname: "Quill", national_id: "" };
  expect(post).toHaveBeenCalledWith(
    "/console/sessions/{session}/players",
    { pair: "NS", slot: 0, guest },
    { session: "monday" },
  );
});

test("filled seats are passed over, and a skipped seat comes round again", () => {
  typist.plan.put(SEATS[2], { person: "Omar Finch", name: "Omar Finch" });
  typist.step(1);
  enter("quill", "sbath", "sara");
  expect(names()).toEqual(["Sara Batley", "Tess Quill", "Omar Finch", "Simon Bath"]);
  expect(typist.seat).toBeUndefined();
});

test("a minus sign clears the seat, and frees its player", async () => {
  enter("quill");
  await answered();
  typist.step(-1);
  enter("-");
  expect(typist.plan.taken(SEATS).has("Tess Quill")).toBe(false);
  await answered();
  expect(roster.seats.NS).toEqual([null, null]);
});

test("a refused name leaves its seat with the reason, and later names stay put", async () => {
  vi.mocked(post).mockRejectedValueOnce(new Problem("She is at table 4.", 409));
  enter("quill", "sbath");
  await answered();
  expect(names()).toEqual(["", "Simon Bath", "", ""]);
  expect([...typist.plan.refusals.values()]).toEqual([
    "Table 1, North: Tess Quill was not seated. She is at table 4.",
  ]);
});
