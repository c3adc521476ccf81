/**
 * Reads and writes the explorer's addresses, such as `pair-3` and `board-7`. The plain report in a
 * saved page has the same ones, so a link to it works with scripts or without.
 */
import type { Seat } from "../shared/deals/cards";

/** A board of one field. The field is a section's letter, or empty if all are scored together. */
export interface BoardPlace {
  field: string;
  board: number;
}

export interface ChosenContract {
  contract: string;
  declarer: Seat;
  lead?: string | null;
}

export type Place =
  | { page: "ranking" | "boards" | "mine" }
  | { page: "pair" | "form" | "save"; pair: string }
  | { page: "result"; pair: string; board: number }
  | ({ page: "board" } & BoardPlace)
  | ({ page: "play"; chosen?: ChosenContract } & BoardPlace);

const PLAY =
  /^play-([A-Z]*)(\d+)(?:-([1-7](?:NT|[CDHS])X{0,2})-([NESW])(?:-([2-9TJQKA][CDHS]))?)?$/;

/** Returns the place that an address names, or undefined if it names none. */
export function parseAddress(encoded: string): Place | undefined {
  const address = decoded(encoded);
  if (address === "ranking" || address === "boards" || address === "mine") return { page: address };
  const [, page, pair = ""] = /^(pair|form|save)-(.+)$/.exec(address) ?? [];
  if (page) return { page: page as "pair" | "form" | "save", pair };
  const [, team] = /^match-(.+)-\d+$/.exec(address) ?? [];
  if (team) return { page: "pair", pair: team };
  const [, field = "", board] = /^board-([A-Z]*)(\d+)$/.exec(address) ?? [];
  if (board) return { page: "board", field, board: Number(board) };
  return parsePlay(address) ?? parseResult(address);
}

function parsePlay(address: string): Place | undefined {
  const [, field = "", board, contract, declarer, lead] = PLAY.exec(address) ?? [];
  const chosen = contract ? { contract, declarer: declarer as Seat, lead } : undefined;
  return board ? { page: "play", field, board: Number(board), chosen } : undefined;
}

function parseResult(address: string): Place | undefined {
  const [, pair, board] = /^p(.+)b(\d+)$/.exec(address) ?? [];
  return pair ? { page: "result", pair, board: Number(board) } : undefined;
}

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

export function formatAddress(place: Place): string {
  switch (place.page) {
    case "pair":
    case "form":
    case "save":
      return `${place.page}-${encodeURIComponent(place.pair)}`;
    case "result":
      return `p${encodeURIComponent(place.pair)}b${place.board}`;
    case "board":
      return `board-${place.field}${place.board}`;
    case "play": {
      const { contract, declarer, lead } = place.chosen ?? {};
      return ["play", place.field + place.board, contract, declarer, lead]
        .filter(Boolean)
        .join("-");
    }
    default:
      return place.page;
  }
}
