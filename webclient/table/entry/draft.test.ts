import { expect, test } from "vitest";
import {
  allowedStep,
  applyChange,
  type Draft,
  draftOf,
  isSameResult,
  nextStep,
  outcomeOf,
  reopenDraft,
} from "./draft";

const BID: Draft = { level: 3, strain: "NT", declarer: "S" };
const CONFIRMED: Draft = { ...BID, leadSuit: "H", lead: "4H", tricks: 9, confirmed: true };
const PLAYED = { kind: "played", contract: "3NT", declarer: "S", tricks: 9, lead: "4H" } as const;

test("an entry asks for the contract, lead, tricks and each side's confirmation in turn", () => {
  let draft: Draft = {};
  const keys: Draft[] = [{ level: 3, strain: "NT" }, BID, { lead: "4H" }, { tricks: 9 }];
  const steps = [...keys, { confirmed: true }].map((key) => {
    draft = applyChange(draft, key);
    return nextStep(draft, "required");
  });
  expect(steps).toEqual(["contract", "lead", "tricks", "first side", "second side"]);
  expect(outcomeOf(draft)).toEqual(PLAYED);
});

test.each([
  ["off", undefined, "tricks"],
  ["optional", undefined, "lead"],
  ["optional", null, "tricks"],
  ["required", null, "lead"],
] as const)("with leads %s and the lead %s, the next step is the %s", (rule, lead, step) => {
  expect(nextStep({ ...BID, lead }, rule)).toBe(step);
});

test("a draft has no outcome until its tricks are given, and no tricks counts as given", () => {
  expect(outcomeOf(BID)).toBeUndefined();
  expect(outcomeOf({ ...BID, tricks: 0 })).toMatchObject({ tricks: 0 });
  expect(nextStep({ ...BID, tricks: 0 }, "off")).toBe("first side");
});

test("a passed-out board goes straight to confirmation", () => {
  const draft = applyChange(CONFIRMED, { passed: true });
  expect(outcomeOf(draft)).toEqual({ kind: "passed_out" });
  expect(allowedStep("tricks", draft, "required")).toBe("first side");
});

test.each<Draft>([{ tricks: 8 }, { lead: "5H" }, { risk: "X" }])(
  "the change %j needs only to be confirmed again",
  (change) => expect(nextStep(applyChange(CONFIRMED, change), "required")).toBe("first side"),
);

test.each<Draft>([{ level: 4 }, { strain: "S" }, { declarer: "N" }])(
  "the change %j clears the lead and tricks",
  (change) =>
    expect(applyChange(CONFIRMED, change)).toEqual({ ...BID, ...change, confirmed: false }),
);

test.each<Draft>([
  { level: 4 },
  { strain: "S" },
  { declarer: "N" },
  { passed: true },
  { tricks: 8 },
])("a result that is being moved from another board is still moved after the change %j", (change) =>
  expect(applyChange({ ...CONFIRMED, insteadOf: 7 }, change).insteadOf).toBe(7),
);

test("the browser's Forward cannot skip a confirmation, but Back reaches any earlier step", () => {
  expect(allowedStep("second side", { ...BID, tricks: 9 }, "off")).toBe("first side");
  expect(allowedStep("contract", CONFIRMED, "required")).toBe("contract");
});

test("a reopened draft keeps the contract and lead, but not the tricks or confirmation", () => {
  expect(reopenDraft(CONFIRMED)).toEqual({ ...BID, leadSuit: "H", lead: "4H" });
});

test.each(["1C", "3NTX", "7SXX"])(
  "a result in %s comes back unchanged from a draft",
  (contract) => {
    expect(outcomeOf(draftOf({ ...PLAYED, contract }))).toEqual({ ...PLAYED, contract });
  },
);

test("two entries agree if only their leads differ", () => {
  expect(isSameResult(PLAYED, { ...PLAYED, lead: "KS" })).toBe(true);
  for (const change of [{ tricks: 8 }, { contract: "3NTX" }, { declarer: "N" as const }])
    expect(isSameResult(PLAYED, { ...PLAYED, ...change })).toBe(false);
  expect(isSameResult(PLAYED, { kind: "passed_out" })).toBe(false);
});
