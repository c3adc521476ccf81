import { expect, test } from "vitest";
import { sessionApi } from "../console/core/requests/sessionApi";
import { apiUrl } from "./api";

const AWKWARD = ["a/b", "a?b=c&d", "#1", "50% + 1", "O’Dell, Émile", "{person}", "$&", "李"];
const parsed = (url: string) => new URL(url, "http://localhost");

test("an address with no parameters is its path", () => {
  expect(apiUrl("/status")).toBe("/api/v1/status");
  expect(apiUrl("/console/members", {})).toBe("/api/v1/console/members");
});

test("parameters fill the path's placeholders, and the others make the query", () => {
  expect(apiUrl("/console/members/{person}/merge", { person: "ann", duplicate: "bob" })).toBe(
    "/api/v1/console/members/ann/merge?duplicate=bob",
  );
  expect(apiUrl("/console/deal-sets/{deal_set}/deals.{form}", { deal_set: "x", form: "pbn" })).toBe(
    "/api/v1/console/deal-sets/x/deals.pbn",
  );
});

test("null and undefined are left out of a query, but empty text, false and zero are sent", () => {
  expect(apiUrl("/console/sessions", { q: undefined, latest: null })).toBe(
    "/api/v1/console/sessions",
  );
  expect(apiUrl("/console/sessions", { q: "", binned: false, latest: 0 })).toBe(
    "/api/v1/console/sessions?q=&binned=false&latest=0",
  );
});

test("a list is one value, with commas", () => {
  const choice = { key: "mitchell", rounds: 8, boards_per_round: 3, switches: [7, 8] };
  const { searchParams } = parsed(apiUrl("/console/movements/preview", choice));
  expect(searchParams.getAll("switches")).toEqual(["7,8"]);
});

test.each(AWKWARD)("the text %j arrives unchanged, in the path and in the query", (text) => {
  const url = parsed(apiUrl("/console/members/{person}/merge", { person: text, duplicate: text }));
  expect(url.pathname.split("/").slice(4).map(decodeURIComponent)).toEqual([
    "members",
    text,
    "merge",
  ]);
  expect([...url.searchParams]).toEqual([["duplicate", text]]);
});

test("a session's addresses are under that session", () => {
  const { url } = sessionApi("monday");
  expect(url("")).toBe("/api/v1/console/sessions/monday");
  expect(url("/pairs/{pair}/scorecard", { pair: "3", method: "butler" })).toBe(
    "/api/v1/console/sessions/monday/pairs/3/scorecard?method=butler",
  );
});
