/** Describes a row of the list of sessions: its address, its size, its winners and its status. */
import type { Api } from "../../../shared/api";
import { plural } from "../../../shared/words";
import { capitalised } from "../../core/phrases";
import { href } from "../../core/route";
import { EVENT_KINDS } from "../../eventKinds/registry";

export type ListedSession = Api["ListedSession"];

/** Each status with its words and the look of its badge. The most pressing comes first. */
export const STATUSES = {
  awaits_director: ["Needs you", "warn"],
  in_play: ["In play", ""],
  left_open: ["Not finished", "warn"],
  changed_since_upload: ["Changed since upload", "warn"],
  changed_since_collection: ["Changed since collected", "warn"],
  none: ["Not sent", "plain"],
  collected: ["Collected", ""],
  uploaded: ["Uploaded", ""],
  imported: ["Imported", "plain"],
  practice: ["Practice", "plain"],
} as const;

export type Status = keyof typeof STATUSES;

export function statusOf({ awaits_director, state, practice, delivery }: ListedSession): Status {
  if (awaits_director) return "awaits_director";
  if (state !== "finished") return state;
  return delivery ?? (practice ? "practice" : "imported");
}

/** Returns the address of the page of a session that a scorer most likely wants. */
export function sessionPage({ id, imported, state, awaits_director }: ListedSession): string {
  const isSettled = state === "finished" && !awaits_director;
  return href("sessions", id, imported ? "ranking" : isSettled ? "finish" : "room");
}

export const titleOf = ({ title, suffix }: ListedSession) =>
  suffix ? `${title} (${suffix})` : title;

export const sizeOf = ({ entrants, contest }: ListedSession) =>
  entrants ? plural(entrants, EVENT_KINDS[contest].noun) : "";

/** Names the players, or gives the winner's number if nobody was named. */
export function winnerName({ contest }: ListedSession, { names, number }: Api["ListedWinner"]) {
  if (!names.length) return `${capitalised(EVENT_KINDS[contest].noun)} ${number}`;
  return names.join(names.length > 2 ? ", " : " & ");
}
