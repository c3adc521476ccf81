/**
 * Stores where a device has got to (its round, screen and drafts), so that a reload loses nothing.
 */
import type { Api } from "../../shared/api";
import { Stored } from "../../shared/storage";
import type { Draft, Step } from "../entry/draft";
import { enqueue } from "./sync";

export type Screen =
  | { name: "home" | "names" | "menu" | "correct" | "no time" }
  | { name: "leave" | "phones" | "rounds" | "played" }
  | { name: "moves"; round: number }
  | { name: "record"; round: number; chosen?: number }
  | { name: "pick"; seat: Api["Seat"] }
  | { name: "entry"; round: number; board: number; step: Step; correcting?: boolean }
  | { name: "other board"; round: number; board: number }
  | { name: "traveller"; round: number; board: number; differs?: boolean }
  | { name: "hands" | "cards" | "auction"; round: number; board: number };

export interface SavedPlace {
  claim: string;
  round: number;
  /** The server's round at the last change. If the server gets beyond it, the device follows. */
  serverRound: number;
  screen: Screen;
  changedAt: number;
  /** The round in which the names were last accepted or put off. */
  namesSeen: number;
  drafts: Record<string, Draft>;
  /** The drafts that one side has confirmed. */
  halfConfirmed: Record<string, Api["ResultEntry"]>;
  /** The boards that have been entered on this device since the last move. */
  sent: number[];
  /** The table that a player's phone has come to for this round. */
  cameTo?: number;
  /** The seat that the phone's owner was last told to take. */
  seatShown?: [round: number, seat: string];
  /** The round whose move a tablet has shown. */
  over?: number;
  /** Whether the first move, from the home table, has been made. */
  begun?: boolean;
  /** The ids of the warnings and notices that have been dismissed. */
  heeded: string[];
}

export const HOME: Screen = { name: "home" };
export const NO_DRAFTS = { drafts: {}, halfConfirmed: {} };
export const savedPlace = new Stored<SavedPlace | null>("place", null);

// Each screen is an entry in the browser's history, so that Back goes back a step.
addEventListener("popstate", (event) => {
  const screen = (event.state as Screen | null) ?? HOME;
  savedPlace.update((current) => current && { ...current, screen });
});

/** Discards every draft. A draft that one side has confirmed is first sent to the director. */
export function discardDrafts(): void {
  const current = savedPlace.get();
  if (!current) return;
  for (const entry of Object.values(current.halfConfirmed)) {
    enqueue({ path: "/table/results", body: { ...entry, confirmed: false } });
  }
  savedPlace.set({ ...current, ...NO_DRAFTS });
}

/**
 * Discards the drafts when the session has finished, and the whole place when the device's claim
 * has ended.
 */
export function discardStalePlace(view: Api["TableView"]): void {
  const current = savedPlace.get();
  const hasLostClaim = current && current.claim !== view.seated?.claim;
  if (hasLostClaim || view.session?.closed) discardDrafts();
  if (hasLostClaim) savedPlace.set(null);
}

/**
 * Moves the phone to the round that the server has for it. This is used after a table card has been
 * scanned.
 */
export function adoptServerRound({ seated }: Api["TableView"]): void {
  const current = savedPlace.get();
  if (!current || current.claim !== seated?.claim) return;
  if (current.round !== seated.round) discardDrafts();
  const place = {
    round: seated.round,
    serverRound: seated.round,
    cameTo: undefined,
    seatShown: undefined,
  };
  savedPlace.update((now) => now && { ...now, ...place, screen: HOME, namesSeen: -1 });
}
