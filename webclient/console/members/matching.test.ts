/** Tests how typed text finds members, and how it is read as a guest's name. */
import { describe, expect, test } from "vitest";
import { matchingPeople, parseGuest } from "./matching";

/** Builds a person with the server's keys: initial and surname, each name, and the number. */
function person(name: string, national_id = "", flags = {}) {
  const [forename, surname] = name.split(" ");
  const keys = [forename[0] + surname, forename, surname, national_id].filter(Boolean);
  const unflagged = { inactive: false, deceased: false, last_partner: null };
  return { id: name, name, national_id, keys, ...unflagged, ...flags };
}

const PEOPLE = [
  person("sara batley", "4102"),
  person("simon bath", "41027"),
  person("sid batt", "", { inactive: true }),
  person("stan bates", "", { deceased: true }),
  person("sian oneill"),
  person("uwe strauss"),
];

const found = (typed: string, taken: string[] = [], everybody = false) =>
  matchingPeople(PEOPLE, typed, new Set(taken), everybody).map(({ name }) => name);

describe("finding a member", () => {
  test.each([
    ["sbat", ["sara batley", "simon bath"]],
    ["bat sim", ["simon bath"]],
    ["b.tl", ["sara batley"]],
    ["Siân O’Neill", ["sian oneill"]],
    ["Strauß", ["uwe strauss"]],
    ["atley", []],
    ["bath.", []],
    ["  ", []],
  ])("%j finds %j", (typed, names) => expect(found(typed)).toEqual(names));

  test("a whole national number finds its owner alone, though it starts another", () => {
    expect(found("410")).toEqual(["sara batley", "simon bath"]);
    expect(found("4102")).toEqual(["sara batley"]);
  });

  test("those who are already playing come last", () => {
    expect(found("sbat", ["sara batley"])).toEqual(["simon bath", "sara batley"]);
  });

  test("an inactive member is found when no active match is free", () => {
    expect(found("batt")).toEqual(["sid batt"]);
    expect(found("sbat", ["sara batley", "simon bath"])[0]).toBe("sid batt");
  });

  test("a deceased member is found only when everybody is asked for", () => {
    expect(found("bates")).toEqual([]);
    expect(found("sbat", [], true)).toHaveLength(4);
  });
});

describe("reading a guest's name", () => {
  test.each([
    ["+ann lee 123456", "Ann", "Lee", "123456"],
    ["mary-jo o'dell", "Mary-Jo", "O'Dell", ""],
    ["+ Piet van der Berg", "Piet", "van der Berg", ""],
    ["Émile de la tour", "Émile", "de la tour", ""],
    ["émile tour", "Émile", "Tour", ""],
  ])("%j is %s %s", (typed, forename, surname, national_id) => {
    expect(parseGuest(typed)).toEqual({ forename, surname, national_id });
  });

  test.each(["", "+ann", "ann 123456"])("%j is not a whole name", (typed) => {
    expect(parseGuest(typed)).toBeUndefined();
  });
});
