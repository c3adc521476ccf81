/**
 * Works out which calls are legal next in an auction. The server checks again whatever it is sent.
 */
import { LEVELS, STRAINS } from "../Contract";
import { seatAfter, type Seat } from "./cards";

const BIDS = LEVELS.reduce<string[]>(
  (all, level) => all.concat(STRAINS.map((strain) => `${level}${strain}`)),
  [],
);

function lastIndexWhere(calls: string[], wanted: (call: string) => boolean): number {
  return calls.map(wanted).lastIndexOf(true);
}

const isBid = (call: string) => BIDS.includes(call);

export const isAuctionOver = (calls: string[]) =>
  calls.length > 3 && calls.slice(-3).every((call) => call === "Pass");

export function isLegalCall(calls: string[], call: string): boolean {
  if (isAuctionOver(calls)) return false;
  if (isBid(call))
    return BIDS.indexOf(call) > BIDS.indexOf(calls[lastIndexWhere(calls, isBid)] ?? "");
  const last = lastIndexWhere(calls, (each) => each !== "Pass");
  const theirs = (calls.length - last) % 2 ? (calls[last] ?? "") : "";
  return call === "Pass" || (call === "X" ? isBid(theirs) : theirs === "X");
}

/** Returns who would be declarer if the auction ended now, or undefined if nobody has bid. */
export function declarer(dealer: Seat, calls: string[]): Seat | undefined {
  const last = lastIndexWhere(calls, isBid);
  const strain = calls[last]?.slice(1);
  const first = calls.findIndex(
    (call, place) => (last - place) % 2 === 0 && isBid(call) && call.slice(1) === strain,
  );
  return last < 0 ? undefined : seatAfter(dealer, first);
}

export const callsWithSeats = (dealer: Seat, calls: string[]) =>
  calls.map((call, place) => ({ seat: seatAfter(dealer, place), call, note: null }));
