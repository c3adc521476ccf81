/** Fetches a list that may have thousands of rows, without fetching it again for every result. */
import { useContext, useEffect, useState } from "preact/hooks";
import { useFetched } from "../../../shared/requests";
import type { ApiUrl } from "../../../shared/routes";
import { LiveContext } from "../live";

const WAIT_PER_ROW_MS = 8;

/**
 * Works like `useLive`. This console's own saves show at once, but after anybody else's change a list
 * waits in proportion to its length, which is 20 seconds for 2,500 rows.
 */
export function useLongList<Row>(url: ApiUrl<Row[]>) {
  const { version, saves } = useContext(LiveContext);
  const [followed, setFollowed] = useState(version);
  const fetched = useFetched(url, followed + saves);
  const [latest] = useState({ version, rows: 0 });
  Object.assign(latest, { version, rows: fetched.value?.length ?? 0 });
  const isBehind = version !== followed;
  useEffect(() => {
    if (!isBehind) return;
    const timer = setTimeout(() => setFollowed(latest.version), latest.rows * WAIT_PER_ROW_MS);
    return () => clearTimeout(timer);
  }, [isBehind, followed, latest]);
  return fetched;
}
