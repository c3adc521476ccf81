import { expect, test } from "vitest";
import { LEVELS, RANKS, STRAINS } from "../Contract";
import { bySeat, CLOCKWISE, handWhere, seatAfter, SPADES_FIRST } from "../deals/cards";
import { destinations } from "./destinations";
import { faultIn } from "./faults";
import { formatLink, parseLink } from "./link";
import {
  declaredIn,
  holderOfCard,
  isOver,
  type LinkedDeal,
  titleOf,
  tricksIn,
  turnedBack,
  winners,
  withDeclarerSouth,
} from "./linkedDeal";
import { irregularitiesIn, linkedDealOf, storyOf } from "./story";

const PACK = SPADES_FIRST.flatMap((suit) => RANKS.map((rank) => rank + suit));
const BIDS = LEVELS.flatMap((level) => STRAINS.map((strain) => `${level}${strain}`));

/** Returns a deal with a random auction or contract and play, which may be irregular. */
function randomDeal(seed: number): LinkedDeal {
  let state = seed * 7919 + 1;
  const below = (limit: number) => (state = (state * 48271) % 2147483647) % limit;
  const oneOf = <T>(items: T[]) => items[below(items.length)]!;
  const pack = [...PACK];
  const shuffled = PACK.map(() => pack.splice(below(pack.length), 1)[0]!);
  const hands = bySeat((seat) =>
    handWhere((s, rank) => CLOCKWISE[shuffled.indexOf(rank + SPADES_FIRST[s]) % 4] === seat),
  );
  let linked: LinkedDeal = { board: 1 + below(40), hands, calls: [], cards: [] };
  const tryWith = (part: Partial<LinkedDeal>) => {
    const fits = !faultIn({ ...linked, ...part });
    if (fits) linked = { ...linked, ...part };
    return fits;
  };
  if (!below(3))
    linked.stated = { contract: oneOf(BIDS) + oneOf(["", "X", "XX"]), declarer: oneOf(CLOCKWISE) };
  while (!linked.stated && !isOver(linked.calls)) {
    const call = below(2) ? "Pass" : oneOf(["X", "XX", oneOf(BIDS.slice(0, 15))]);
    const made = { call, marked: !below(9), ...(below(20) ? {} : { skipped: 1 + below(3) }) };
    if (!tryWith({ calls: [...linked.calls, made] }) && BIDS.includes(call) && !below(6))
      tryWith({ calls: [...linked.calls, { ...made, insufficient: true }] });
  }
  const declared = declaredIn(linked);
  const length = declared ? oneOf([52, 1, below(52)]) : 0;
  for (let place = 0; place < length; place++) {
    const { cards } = linked;
    const leader = winners(linked).pop() ?? seatAfter(declared!.declarer);
    const seat = place % 4 ? seatAfter(cards.at(-1)!.seat) : seatAfter(leader, below(30) ? 0 : 2);
    const held = PACK.filter(
      (card) => holderOfCard(hands, card) === seat && !cards.some((each) => each.card === card),
    );
    const led = cards[place - (place % 4)]?.card?.[1];
    const following = held.filter((card) => card[1] === led);
    const card = oneOf(following.length && below(40) ? following : held);
    const revoke = following.length && card[1] !== led ? { revoke: true } : {};
    linked.cards = [...cards, below(150) ? { seat, card, ...revoke } : { seat, card: null }];
  }
  if (declared && length < 52) tryWith({ tricks: below(14) });
  return linked;
}

const DEALS = Array.from({ length: 120 }, (_, seed) => randomDeal(seed));

test("any auction and play comes back whole from its link, in letters and digits", () => {
  for (const linked of DEALS) {
    const link = formatLink(linked);
    expect(link).toMatch(/^#[a-z0-9]+$/);
    expect(parseLink(`<${link.slice(0, 70)}\n> ${link.slice(70)}>.`)).toEqual(linked);
  }
  const said = DEALS.flatMap(irregularitiesIn).join();
  for (const each of ["was out of turn", "insufficient", "led out of turn", "revoked"])
    expect(said).toContain(each);
});

test("a turned deal keeps its result, names its own board, and turns back", () => {
  const turning = DEALS.filter((each) => withDeclarerSouth(each));
  expect(turning.length).toBeGreaterThan(50);
  for (const linked of turning) {
    const turned = parseLink(formatLink(withDeclarerSouth(linked)!));
    expect(declaredIn(turned)).toEqual({ ...declaredIn(linked), declarer: "S" });
    expect(tricksIn(turned)).toBe(tricksIn(linked));
    expect(titleOf(turned)).toBe(`Board ${linked.board}, turned`);
    expect(turnedBack(turned)).toEqual(linked);
  }
});

// This is the deal, auction and play of Thomas Andrews's example in "BridgeML and PBN".
const ESSAY_HANDS = {
  N: ["A9863", "KQ987", "K8", "T"],
  E: ["KJ2", "J", "AJ9", "AK9865"],
  S: ["754", "A2", "QT752", "732"],
  W: ["QT", "T6543", "643", "QJ4"],
};
const BARE = formatLink({ board: 1, hands: ESSAY_HANDS, calls: [], cards: [] });
const BID = BARE.replace("z", "z1s2c2s3c3h5cxppp");
const ESSAY = `${BID}ypc2qt5sqa24dka73sk5t3j7d4s6d9t68yt10z`;
const MD = "md|3S754HA2DQT752C732,SQTHT6543D643CQJ4,SA9863HKQ987DK8CT,SKJ2HJDAJ9CAK9865|";

const lin = (linked: LinkedDeal, place = "bbo") =>
  new URL(destinations(linked, null).find((e) => e.place === place)!.address).searchParams.get(
    "lin",
  );

test("the essay's play is replayed with the tricks that each side won", () => {
  const story = storyOf(parseLink(ESSAY));
  expect(story).toMatchObject({ contract: "5CX", declarer: "E", tricks: 10, irregularities: [] });
  const leaders = story.cards.filter((_, place) => place % 4 === 0).map(({ seat }) => seat);
  expect(leaders.join("")).toBe("SWNEEE");
  expect(story.cards.at(-1)!.won).toEqual({ NS: 2, EW: 4 });
});

test("a link that is cut never means another contract or result", () => {
  for (let length = BID.length + 1; length < ESSAY.length; length++)
    expect(() => parseLink(ESSAY.slice(0, length))).toThrow("cut off");
});

test.each([
  [`${BARE}yc8snz`, "cannot be read"],
  [`${BID}ypkz`, "play cannot be read at “k”"],
  [`${BARE}ypc2z`, "no contract"],
  [`${BID}ypc2tz`, "North follows out of turn"],
  [`${BID}ypc2sqz`, "West could follow suit"],
  [`${BID}ypc2qt5qz`, "for the second time"],
  [`${BID}ypc2qt5yt0z`, "has won 1 with 12 to come"],
  [`${BID}yc4snz`, "not the one that was bid"],
  [BARE.replace("z", "z1sox"), "Call 2 of the link’s auction, X, is illegal"],
])("%s is refused with a reason", (link, reason) => {
  expect(() => parseLink(link)).toThrow(reason);
});

test("a result adds its contract, tricks and any lead that fits", () => {
  const played = {
    kind: "played",
    contract: "5CX",
    declarer: "E",
    tricks: 10,
    lead: "2C",
  } as const;
  const link = (story?: string, change = {}) =>
    formatLink(
      linkedDealOf({ link: BARE }, { link: story ?? "", tricks: 10 }, { ...played, ...change }),
    );
  expect(link()).toBe(`${BARE}yc5cxeypc2yt10z`);
  expect(link(BID)).toBe(`${BID}ypc2yt10z`);
  expect(link(ESSAY)).toBe(ESSAY);
  expect(link(undefined, { lead: "AS" })).toBe(`${BARE}yc5cxeyt10z`);
  expect(link(BID, { contract: "3NT" })).toBe(`${BID}yt10z`);
});

test("the club's viewer comes first, and only if there is one", () => {
  const [linked, site] = [parseLink(BARE), "https://example.org/deal_viewer.htm"];
  expect(destinations(linked, site)[0]).toEqual({ place: "club", address: site + BARE });
  expect(destinations(linked, null).map(({ address }) => new URL(address).host)).toEqual([
    "www.bridgebase.com",
    "dds.bridgewebs.com",
  ]);
});

test("BBO and Bridge Solver are given the auction, play and claim as LIN", () => {
  const linked = parseLink(`${BID}ypc2qt5yt10z`);
  const calls = "mb|1S|mb|2C|mb|2S|mb|3C|mb|3H|mb|5C|mb|d|mb|p|mb|p|mb|p|";
  expect(lin(linked)).toBe(`${MD}ah|Board 1|sv|o|${calls}pc|C2|pc|CQ|pc|CT|pc|C5|mc|10|`);
  expect(lin(linked, "solver")).toBe(lin(linked));
});

test("a contract with no auction is given one that says it is made up", () => {
  const note = "an|Contract only: this is not the real auction|";
  const linked = parseLink(`${BARE}yc3nxxez`);
  expect(lin(linked)).toContain(`sv|o|mb|p|mb|3N|${note}mb|d|mb|r|mb|p|mb|p|mb|p|`);
  expect(lin(parseLink(BARE.replace("z", "zoo1sppp")))).toContain(`mb|p|mb|p|mb|1S|${note}`);
  expect(lin(parseLink(`${BID}ypct5yt10z`))).toMatch(/mb\|p\|mc\|10\|$/); // North led out of turn.
});

test("a turned deal's LIN has its own number, with the turned dealer and vulnerability", () => {
  const turned = withDeclarerSouth(parseLink(`#2${BARE.slice(2)}yc5cez`))!;
  expect(lin(turned)).toMatch(/^md\|1SKJ2HJ.*\|ah\|Board 2, turned\|sv\|e\|/);
  expect(lin(turned, "solver")).toContain("ah|Board 2,turned|sv|e|at|Board 2, turned. East is");
});
