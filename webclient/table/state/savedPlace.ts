/** What a device keeps of where it has got to: its round, its screen and its drafts. */
import type { Api } from "../../shared/api";
import { Stored } from "../../shared/storage";
import type { Draft, Step } from "../entry/draft";
import { enqueue } from "./sync";

export type Screen =
  | { name: "home" | "names" | "menu" | "correct" | "no time" }
  | { name: "leave" | "phones" | "rounds" | "played" }
  | { name: "moves"; round: number }
  | { name: "pick"; seat: Api["Seat"] }
  | { name: "entry"; round: number; board: number; step: Step; correcting?: boolean }
  | { name: "other board"; round: number; board: number }
  | { name: "traveller"; round: number; board: number; differs?: boolean }
  | { name: "hands" | "cards" | "auction"; round: number; board: number };

export interface Saved {
  claim: string;
  round: number;
  serverRound: number; // as it was at the last change, so that a later one is followed
  screen: Screen;
  changedAt: number;
  namesSeen: number; // the round in which the names were last put off or accepted
  drafts: Record<string, Draft>;
  halfConfirmed: Record<string, Api["ResultEntry"]>; // the drafts that one side has confirmed
  sent: number[]; // the boards that have been entered here since the last move
  cameTo?: number; // the table that a player's phone has come to for this round
  seatShown?: [round: number, seat: string]; // where its owner was last shown to be sitting
  over?: number; // the round whose move a tablet has shown
  begun?: boolean; // the first move, from the home table, has been made
  heeded: string[]; // the warnings and notices that have been answered
}

export const HOME: Screen = { name: "home" };
export const NO_DRAFTS = { drafts: {}, halfConfirmed: {} };
export const saved = new Stored<Saved | null>("place", null);

// Each screen is an entry in the browser's history, so that Back goes back a step.
addEventListener("popstate", (event) => {
  const screen = (event.state as Screen | null) ?? HOME;
  saved.update((desk) => desk && { ...desk, screen });
});

/** Forget every draft. One that a side has confirmed goes to the director first. */
export function giveUpDrafts(): void {
  const desk = saved.get();
  if (!desk) return;
  for (const entry of Object.values(desk.halfConfirmed)) {
    enqueue({ path: "/table/results", body: { ...entry, confirmed: false } });
  }
  saved.set({ ...desk, ...NO_DRAFTS });
}

/** No draft outlasts its session, and nothing outlasts the device's claim. */
export function tidyAfter(view: Api["TableView"]): void {
  const desk = saved.get();
  const hasLostClaim = desk && desk.claim !== view.seated?.claim;
  if (hasLostClaim || view.session?.closed) giveUpDrafts();
  if (hasLostClaim) saved.set(null);
}

/** After a card has been scanned, the server knows best which round the phone is in. */
export function followServer({ seated }: Api["TableView"]): void {
  const desk = saved.get();
  if (!desk || desk.claim !== seated?.claim) return;
  if (desk.round !== seated.round) giveUpDrafts();
  const place = {
    round: seated.round,
    serverRound: seated.round,
    cameTo: undefined,
    seatShown: undefined,
  };
  saved.update((now) => now && { ...now, ...place, screen: HOME, namesSeen: -1 });
}
