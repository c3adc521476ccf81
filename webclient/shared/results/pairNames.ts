/** Writes the names of a pair or a team. */
import type { Api } from "../api";
import { labelled } from "../language/labels";
import { words } from "../words";

export function pairNames({ names }: Pick<Api["PairView"], "names">): string {
  const between = names.length > 2 ? ", " : " & ";
  return names.some(Boolean) ? names.map((name) => name ?? "?").join(between) : words.unnamed;
}

/** Writes a label such as "Pair 7", followed by the pair's names if it has any. */
export const withNames = (label: string, pair: Pick<Api["PairView"], "names">) =>
  pair.names.some(Boolean) ? labelled(label, pairNames(pair)) : label;
