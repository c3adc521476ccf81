/** Words who a pair, a team or a player is, for the display's lists and its winners. */
import type { Api } from "../../shared/api";
import { words } from "../../shared/words";

/** Returns the players' names as parts that may each have a line, or else "Pair 3". */
export function playerNames(entrant: Api["PairView"]): string[] {
  if (!entrant.names.some(Boolean)) return [entrant.name || words.pair(entrant)];
  const between = entrant.names.length > 2 ? "," : " &";
  return entrant.names.map((name, at, all) => (name ?? "?") + (at < all.length - 1 ? between : ""));
}

/** Returns what a ranking calls a row: a team by its name, and anybody else by theirs. */
export function rankedNames(ranking: Api["RankingView"], row: Api["RankingRow"]): string[] {
  return ranking.of_teams ? [row.name || words.pair(row)] : playerNames(row);
}

/** Returns what goes under a row's names: a team's players, any masterpoints, and any notes. */
export function rankedNotes(ranking: Api["RankingView"], row: Api["RankingRow"]): string[] {
  const players = ranking.of_teams ? row.names.filter(Boolean).join(", ") : "";
  const award = row.masterpoints ? words.masterpoints(row.masterpoints) : "";
  return [players, award, ...row.notes].filter(Boolean);
}
