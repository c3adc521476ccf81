/** Remembers a list's filter or order while the page is open, so that Back returns to the same list. */
import { useState } from "preact/hooks";

const remembered = new Map<string, unknown>();

export function useRemembered<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => (remembered.get(name) ?? initial) as T);
  const set = (next: T) => {
    remembered.set(name, next);
    setValue(() => next);
  };
  return [value, set];
}
