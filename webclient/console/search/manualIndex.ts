/** Fetches the manual's pages and headings, which manual/build.js lists, when first they are needed. */
import type { Findable } from "./wordMatch";

interface ManualEntry extends Findable {
  /** The title of the page that a heading is on. */
  about?: string;
  to: string;
}

let entries: ManualEntry[] | undefined;

/** Returns none if they cannot be fetched, and then tries again the next time. */
export async function manualEntries(): Promise<ManualEntry[]> {
  entries ??= await fetch("/manual/headings.json")
    .then((response) => (response.ok ? (response.json() as Promise<ManualEntry[]>) : undefined))
    .catch(() => undefined);
  return entries ?? [];
}
