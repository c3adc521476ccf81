/** Follows the part of the page's address that names a page of the explorer, such as `#pair-3`. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { connection } from "../state/sync";
import type { TableState } from "../state/tableState";

export const MY_RESULTS = "#mine";

/** Opens the owner's card. With no Wi-Fi, it lists the contracts that the phone itself has. */
export function showMyResults(state: TableState): void {
  if (connection.online) location.hash = MY_RESULTS;
  else state.go({ name: "played" });
}

/** The session that this device was exploring after its finish. The director may reopen it. */
let exploredAfterFinish: string | undefined;

/**
 * Returns the explorer's address, or "" if another screen is wanted. If this device has nothing to
 * explore, the address is dropped, so that it cannot come back in another session.
 */
export function useExplorerAddress(view: Api["TableView"] | null): string {
  const [, redraw] = useState({});
  useEffect(() => {
    const follow = () => redraw({});
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  // A table's card also has its code in the address, with an equals sign.
  const address = location.hash.includes("=") ? "" : location.hash.slice(1);
  const session = view?.session?.id;
  if (address && view?.released) exploredAfterFinish = session;
  const mayExplore = session && (session === exploredAfterFinish || view.seated?.kind === "player");
  useLayoutEffect(() => {
    if (address && view && !mayExplore) history.replaceState(history.state, "", "/");
  });
  return mayExplore ? address : "";
}
