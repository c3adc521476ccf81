/** Tests the recorder's rules against the Laws, and against Thomas Andrews's example board. */
import { expect, test } from "vitest";
import type { Seat } from "../../shared/deals/cards";
import * as rules from "./recordRules";

/** Taps in calls and cards. A step such as `W:1S` is out of turn, and `-` is an unseen card. */
function tapped(steps: string, from = rules.NOTHING_YET): rules.TableRecord {
  return steps.split(" ").reduce((record, step) => {
    const [what = "", seat = rules.nextSeat(record, "N")] = step.split(":").reverse();
    return rules.declared(record)
      ? rules.withCard(record, seat as Seat, what === "-" ? null : what)
      : rules.withCall(record, seat as Seat, what);
  }, from);
}

const FIVE_CLUBS = "1S 2C 2S 3C 3H 5C X Pass Pass Pass";
const SIX_TRICKS = "2C QC TC 5C QS AS 2S 4S KD AD 7D 3D KS 5S TS 3S JS 7S 4D 6S 9D TD 6D 8D";

test("the essay's board has its leaders, and a claim within what is left", () => {
  const record = tapped(`${FIVE_CLUBS} ${SIX_TRICKS}`);
  const leaders = record.cards.filter((_, at) => at % 4 === 0).map((each) => each.seat);
  expect(leaders.join("")).toBe("SWNEEE");
  expect(rules.tricksWon(record)).toEqual([4, 2]);
  expect([3, 4, 11, 12].map((n) => rules.mayEndWith(record, n))).toEqual([
    false,
    true,
    true,
    false,
  ]);
  expect(rules.outcomeOf(record)).toBeUndefined();
  expect(rules.outcomeOf({ ...record, tricks: 10 })).toEqual({
    kind: "played",
    contract: "5CX",
    declarer: "E",
    tricks: 10,
    lead: "2C",
  });
});

test("undo goes back through every step to nothing", () => {
  const steps = `${FIVE_CLUBS} ${SIX_TRICKS}`.split(" ");
  let record: rules.TableRecord = { ...tapped(steps.join(" ")), tricks: 10 };
  for (let count = steps.length; count > 0; count--) {
    record = rules.undone(record);
    expect(record).toEqual(tapped(steps.slice(0, count).join(" ")));
  }
  expect(rules.undone(record)).toEqual(rules.NOTHING_YET);
});

test("passes that skipped a turn do not end the auction", () => {
  expect(rules.declared(tapped("1S S:Pass Pass Pass"))).toBeUndefined();
  expect(rules.declared(tapped("1S S:Pass Pass Pass Pass"))?.declarer).toBe("N");
  expect(rules.outcomeOf(tapped("Pass Pass Pass Pass"))).toEqual({ kind: "passed_out" });
});

test("the bidding goes on from an insufficient bid that was accepted", () => {
  const { calls } = tapped("2S");
  expect(["1H", "2S", "3C", "X"].map((e) => rules.mayCall(calls, "E", e))).toEqual([
    ...[false, false, true, true],
  ]);
  expect(["1H", "2S", "3C", "X"].map((e) => rules.mayCall(calls, "E", e, true))).toEqual([
    ...[true, true, false, false],
  ]);
  expect(rules.mayCall(calls, "S", "X")).toBe(false);
  expect(rules.mayCall(tapped("2S 1H").calls, "S", "1S")).toBe(true);
});

test("a lead out of turn is offered only if declarer spread the hand", () => {
  const record = { ...tapped("4S Pass Pass Pass W:KH"), tricks: 10 };
  expect(rules.outcomeOf(record)).toMatchObject({ declarer: "N", lead: null });
  expect(rules.outcomeOf({ ...record, spread: true })).toMatchObject({ declarer: "S", lead: "KH" });
});

test("a missed card does not take back the tricks that have been won", () => {
  const record = rules.withCard(tapped(`${FIVE_CLUBS} ${SIX_TRICKS}`), "E", null);
  expect([3, 4].map((n) => rules.mayEndWith(record, n))).toEqual([false, true]);
});

test("a later card shows a revoke, after which any number of tricks can be given", () => {
  const record = tapped("4S Pass Pass Pass KH 2S 4H 2H");
  expect(rules.revokeShownBy(record, "S", "3S")).toBeUndefined();
  expect(rules.revokeShownBy(record, "S", "3H")).toBe(1);
  expect(rules.mayEndWith(record, 0)).toBe(false);
  expect(rules.mayEndWith(tapped("3H", record), 0)).toBe(true);
});

test("nobody is known to be on lead after a trick with an unseen card", () => {
  const record = tapped("4S Pass Pass Pass KH 3H - 2H");
  expect(rules.nextSeat(record, "N")).toBeUndefined();
  expect(rules.tricksWon(tapped("W:2C", record))).toEqual([0, 1]);
});
