/** Provides undo for an edit that has no action in a session's history to take back. */
import { get } from "../../shared/api";

/**
 * Saves, and gives a way to undo that save and nothing else. `restore` must send the values in
 * `before` with the version in `after`. There is no undo if the second reading of `path` fails.
 */
export async function saveWithUndo<T>(
  path: string,
  save: () => Promise<unknown>,
  restore: (before: T, after: T) => Promise<unknown>,
) {
  const before = await get<T>(path);
  await save();
  const after = await get<T>(path).catch(() => undefined);
  return after ? () => restore(before, after) : undefined;
}
