/** What the explorer needs from the page that holds it: a phone's, the console or a saved file. */
import { type ComponentChildren, createContext, type ComponentProps } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Api } from "../shared/api";
import type { PlayItAgain } from "../shared/deals/PlayItAgain";
import { formatAddress, type Place } from "./address";

export type Card = Api["EveningCard"];

export interface Host {
  /** The host has its own links to the ranking and the boards, so the explorer shows none. */
  hasOwnLinks?: boolean;
  /** Returns the link to one of the explorer's addresses. */
  href: (address: string) => string;
  /** Puts a page's heading and body in the host's own frame. */
  frame: (title: string, body: ComponentChildren) => ComponentChildren;
  detail: (card: Card, board: number) => Promise<Api["BoardDetail"]>;
  /** Returns the function that fetches a card's season form, if this host has that card's. */
  form: (card: Card) => (() => Promise<Api["PlayerForm"][]>) | undefined;
  fileUrl?: (card: Card, kind: Api["EveningFile"]) => string;
  analyse?: ComponentProps<typeof PlayItAgain>["analyse"];
  /** A deal viewer that can be opened from here. */
  viewer: string | null;
  cardActions?: (card: Card) => ComponentChildren;
  resultActions?: (card: Card, board: number) => ComponentChildren;
}

interface Exploring {
  evening: Api["EveningView"];
  host: Host;
}

export const ExplorerContext = createContext<Exploring | undefined>(undefined);

/** Returns the evening and its host, with the ways to find things in it and link to them. */
export function useEvening() {
  const { evening, host } = useContext(ExplorerContext) as Exploring;
  const cardOf = (pair?: string | null) => evening.cards.find((each) => each.pair.number === pair);
  const boardOf = (field: string, board: number) =>
    evening.boards.find((each) => each.field === field && each.board === board);
  const link = (place: Place) => host.href(formatAddress(place));
  return { evening, host, cardOf, boardOf, link, own: cardOf(evening.own) };
}

interface Loaded<T> {
  key?: string;
  value?: T;
  fault?: string;
}

/** Loads a value, and again when the evening changes. Only the answer for this `key` is given. */
export function useLoaded<T>(key: string, load: () => Promise<T>) {
  const { evening } = useEvening();
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  const [attempt, setAttempt] = useState(0);
  const [latest] = useState({ load });
  latest.load = load;
  useEffect(() => {
    let isWanted = true;
    latest.load().then(
      (value) => isWanted && setLoaded({ key, value }),
      (error: Error) => isWanted && setLoaded({ key, fault: error.message }),
    );
    return () => void (isWanted = false);
  }, [latest, key, evening, attempt]);
  const { value, fault } = loaded.key === key ? loaded : ({} as Loaded<T>);
  return { value, fault, retry: () => setAttempt(attempt + 1) };
}
