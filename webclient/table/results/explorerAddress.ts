/** Follows the part of the page's address that names a page of the explorer, such as `#pair-3`. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { connection } from "../state/sync";
import type { TableState } from "../state/tableState";

export const MY_RESULTS = "#mine";

/** Opens the owner's card. With no Wi-Fi, it lists the contracts that the phone itself has. */
export function showMyResults(state: TableState): void {
  if (connection.online) location.hash = MY_RESULTS;
  else state.go({ name: "played" });
}

/**
 * Returns the explorer's address, or "" if another screen is wanted. If this device has nothing to
 * explore, the address is dropped, so that it cannot come back in another session.
 */
export function useExplorerAddress(mayExplore?: boolean): string {
  const [, redraw] = useState({});
  useEffect(() => {
    const follow = () => redraw({});
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  // A table's card also has its code in the address, with an equals sign.
  const address = location.hash.includes("=") ? "" : location.hash.slice(1);
  useLayoutEffect(() => {
    if (address && mayExplore === false) history.replaceState(history.state, "", "/");
  });
  return mayExplore ? address : "";
}
