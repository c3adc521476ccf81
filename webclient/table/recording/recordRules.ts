/**
 * Works out, from a record's calls and cards alone, whose turn it is and what may come next. The
 * server checks again whatever it is sent.
 */
import type { Api } from "../../shared/api";
import { LEVELS, splitContract, STRAINS } from "../../shared/Contract";
import { type Seat, seatAfter } from "../../shared/deals/cards";
import { suitOf, trickWinners } from "../../shared/deals/tricks";

export type TableRecord = Api["RecordJson"];
export type Outcome = Api["ResultEntry"]["outcome"];
type Call = Api["RecordedCall"];

export const NOTHING_YET: TableRecord = {
  calls: [],
  given: null,
  spread: false,
  cards: [],
  tricks: null,
};

const height = (call = "") =>
  LEVELS.includes(Number(call[0]))
    ? 5 * Number(call[0]) + STRAINS.indexOf(splitContract(call).strain)
    : 0;
const arePartners = (one: Seat, other: Seat) => one === other || one === seatAfter(other, 2);
const lastBid = (calls: Call[]) => calls.filter((each) => height(each.call)).pop();
const lastAction = (calls: Call[]) => calls.filter((each) => each.call !== "Pass").pop();

export const isEmpty = ({ calls, given }: TableRecord) => !calls.length && !given;

/** Whether the auction has ended. Passes that skipped somebody's turn do not end it (Law 17D). */
export function auctionIsOver(calls: Call[]): boolean {
  const [before, ...passes] = calls.slice(-4);
  return (
    before !== undefined &&
    passes.length === 3 &&
    passes.every(({ call, seat }, at) => call === "Pass" && seat === seatAfter(before.seat, at + 1))
  );
}

/** Whether that seat may make the call now. With `insufficient`, only a bid that is too low. */
export function mayCall(calls: Call[], seat: Seat, call: string, insufficient = false): boolean {
  if (height(call)) return insufficient !== height(call) > height(lastBid(calls)?.call);
  if (insufficient) return false;
  const last = lastAction(calls);
  const theirs = last && !arePartners(last.seat, seat) ? last.call : "";
  return call === "Pass" || (call === "X" ? height(theirs) > 0 : theirs === "X");
}

export const hasBid = (record: TableRecord) => Boolean(lastBid(record.calls));

/** Returns the contract and who plays it, once they are known. */
export function declared({ calls, given, spread }: TableRecord): Api["GivenContract"] | undefined {
  const last = lastBid(calls);
  let bid = given ?? undefined;
  if (last && auctionIsOver(calls)) {
    const final = lastAction(calls)?.call ?? "";
    const first = calls.find(
      ({ call, seat }) =>
        height(call) && call.slice(1) === last.call.slice(1) && arePartners(seat, last.seat),
    );
    bid = { contract: last.call + (height(final) ? "" : final), declarer: (first ?? last).seat };
  }
  return bid && spread ? { ...bid, declarer: seatAfter(bid.declarer, 2) } : bid;
}

export const extentOf = (record: TableRecord): Api["ExtentView"] => ({
  bid: declared(record) ?? null,
  cards: record.cards.length,
});

function winners(record: TableRecord): (Seat | undefined)[] {
  return trickWinners(record.cards, splitContract(declared(record)?.contract ?? "1NT").strain);
}

/** Returns who is next to call or play, or undefined if an unseen card may have won the trick. */
export function nextSeat(record: TableRecord, dealer: Seat): Seat | undefined {
  const { calls, cards } = record;
  const declarer = declared(record)?.declarer;
  const last = declarer ? cards[cards.length - 1] : calls[calls.length - 1];
  if (!last) return declarer ? seatAfter(declarer) : dealer;
  return declarer && cards.length % 4 === 0 ? winners(record).pop() : seatAfter(last.seat);
}

/** Returns how many tricks declarer's side and the defenders are known to have won. */
export function tricksWon(record: TableRecord): [declarer: number, defenders: number] {
  const declarer = declared(record)?.declarer ?? "N";
  const known = winners(record).filter(Boolean) as Seat[];
  const ours = known.filter((seat) => arePartners(seat, declarer)).length;
  return [ours, known.length - ours];
}

/** Returns the places in the play of the cards that did not follow suit. */
export function failuresToFollow({ cards }: TableRecord): number[] {
  return cards
    .map((_, at) => at)
    .filter((at) => {
      const [suit, led] = [suitOf(cards[at]), suitOf(cards[at - (at % 4)])];
      return suit && led && suit !== led;
    });
}

/** Whether the card at that place is a revoke: it is marked, or its player later played the suit. */
export function isRevoke({ cards }: TableRecord, at: number): boolean {
  const [laid, led] = [cards[at], suitOf(cards[at - (at % 4)])];
  const later = cards.slice(at + 1).filter((each) => each.seat === laid?.seat);
  return Boolean(laid?.revoke) || later.some((each) => suitOf(each) === led);
}

/** Returns the number of the trick at which this card would show that its player had revoked. */
export function revokeShownBy(record: TableRecord, seat: Seat, card: string): number | undefined {
  const after = withCard(record, seat, card);
  const at = failuresToFollow(record).find((e) => isRevoke(after, e) && !isRevoke(record, e));
  return at === undefined ? undefined : Math.floor(at / 4) + 1;
}

/** Whether the cards settle who won each trick: all were seen, and none is a revoke. */
function playDecides(record: TableRecord): boolean {
  const revoked = failuresToFollow(record).some((at) => isRevoke(record, at));
  return !revoked && record.cards.every((each) => each.card);
}

/** Whether declarer can end with so many tricks. A revoke may cost its own trick and later ones. */
export function mayEndWith(record: TableRecord, tricks: number): boolean {
  const revoked = failuresToFollow(record).find((at) => isRevoke(record, at));
  const [won, lost] = tricksWon({ ...record, cards: record.cards.slice(0, revoked) });
  return tricks >= won && tricks <= 13 - lost;
}

/** Returns the result, once the record has reached one. */
export function outcomeOf(record: TableRecord): Outcome | undefined {
  const { cards, calls } = record;
  const bid = declared(record);
  if (!bid) return auctionIsOver(calls) ? { kind: "passed_out" } : undefined;
  const tricks = cards.length === 52 && playDecides(record) ? tricksWon(record)[0] : record.tricks;
  // A result's lead is checked against the hand on declarer's left, so one out of turn is left out.
  const lead = cards[0]?.seat === seatAfter(bid.declarer) ? cards[0].card : null;
  return tricks === null ? undefined : { kind: "played", ...bid, tricks, lead };
}

export const withCall = (record: TableRecord, seat: Seat, call: string): TableRecord => ({
  ...record,
  calls: [...record.calls, { seat, call, alerted: false }],
});

export const withCard = (record: TableRecord, seat: Seat, card: string | null): TableRecord => ({
  ...record,
  cards: [...record.cards, { seat, card, revoke: false }],
});

/** Returns the record without the last thing that happened. */
export function undone(record: TableRecord): TableRecord {
  const { tricks, cards, spread, given, calls } = record;
  if (tricks !== null) return { ...record, tricks: null };
  if (cards.length) return { ...record, cards: cards.slice(0, -1) };
  if (spread) return { ...record, spread: false };
  return given ? { ...record, given: null } : { ...record, calls: calls.slice(0, -1) };
}
