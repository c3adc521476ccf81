/** Fetches the movement or the draw of a teams, Swiss or individual event. */
import type { ComponentChildren } from "preact";
import { Fetch } from "../core/live";
import type { SessionProps } from "../sessions/currentSession";
import type { ContestProps } from "./contestActions";

export function FetchContest(
  props: SessionProps & { children: (all: ContestProps) => ComponentChildren },
) {
  const { session, children } = props;
  return (
    <Fetch url={session.api.url("/contest")}>{(contest) => children({ session, contest })}</Fetch>
  );
}
