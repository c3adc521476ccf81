/** Which keys an auction allows next. The server checks again whatever it is sent. */
import { LEVELS, STRAINS } from "../Contract";
import { after, type Seat } from "./cards";

const BIDS = LEVELS.reduce<string[]>(
  (all, level) => all.concat(STRAINS.map((strain) => `${level}${strain}`)),
  [],
);

function lastPlace(calls: string[], wanted: (call: string) => boolean): number {
  return calls.map(wanted).lastIndexOf(true);
}

const isBid = (call: string) => BIDS.includes(call);

export const isOver = (calls: string[]) =>
  calls.length > 3 && calls.slice(-3).every((call) => call === "Pass");

export function allows(calls: string[], call: string): boolean {
  if (isOver(calls)) return false;
  if (isBid(call)) return BIDS.indexOf(call) > BIDS.indexOf(calls[lastPlace(calls, isBid)] ?? "");
  const last = lastPlace(calls, (each) => each !== "Pass");
  const theirs = (calls.length - last) % 2 ? (calls[last] ?? "") : "";
  return call === "Pass" || (call === "X" ? isBid(theirs) : theirs === "X");
}

/** So far. */
export function declarer(dealer: Seat, calls: string[]): Seat | undefined {
  const last = lastPlace(calls, isBid);
  const strain = calls[last]?.slice(1);
  const first = calls.findIndex(
    (call, place) => (last - place) % 2 === 0 && isBid(call) && call.slice(1) === strain,
  );
  return last < 0 ? undefined : after(dealer, first);
}

export const inRotation = (dealer: Seat, calls: string[]) =>
  calls.map((call, place) => ({ seat: after(dealer, place), call, note: null }));
