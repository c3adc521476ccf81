/** Fetches the screens that show cards, so that the first page stays small. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../shared/words";
import { Page } from "./Page";
import { link } from "./sync";

type Screens = typeof import("./Hands");
let loaded: Screens | undefined;

async function fetchScreens(): Promise<void> {
  loaded = await import("./Hands");
}

export function WithHands({ children }: { children: (screens: Screens) => ComponentChildren }) {
  const [state, setState] = useState<"fetched" | "failed">();
  const { online } = link;
  useEffect(() => {
    if (!online) return; // a browser remembers a failure until the page is reloaded
    fetchScreens().then(
      () => setState("fetched"),
      () => setState("failed"),
    );
  }, [online]);
  if (loaded) return <>{children(loaded)}</>;
  const foot = <button onClick={() => history.back()}>{words.back}</button>;
  return (
    <Page title={words.loading} foot={foot}>
      {state === "failed" && online && (
        <button onClick={() => location.reload()}>{words.tryAgain}</button>
      )}
    </Page>
  );
}
