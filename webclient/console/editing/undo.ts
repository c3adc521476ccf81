/** Provides undo for an edit that has no action in a session's history to take back. */
import { get } from "../../shared/api";
import type { ApiUrl } from "../../shared/routes";

/**
 * Saves, and gives a way to undo that save and nothing else. `restore` must send the values in
 * `before` with the version in `after`. There is no undo if the second reading of `url` fails.
 */
export async function saveWithUndo<T>(
  url: ApiUrl<T>,
  save: () => Promise<unknown>,
  restore: (before: T, after: T) => Promise<unknown>,
) {
  const before = await get(url);
  await save();
  const after = await get(url).catch(() => undefined);
  return after ? () => restore(before, after) : undefined;
}
