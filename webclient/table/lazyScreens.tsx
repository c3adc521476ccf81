/** Screens that are fetched when first wanted, so that the first page stays small. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../shared/words";
import { Page } from "./Page";
import { link } from "./state/sync";

export const WithHands = fetchedLater(() => import("./results/Deals"));
export const WithWorking = fetchedLater(() => import("./results/ExplanationPage"));

function fetchedLater<Screens>(fetchScreens: () => Promise<Screens>) {
  let loaded: Screens | undefined;
  const load = async () => {
    loaded = await fetchScreens();
  };
  return function Fetched({ children }: { children: (screens: Screens) => ComponentChildren }) {
    const [state, setState] = useState<"fetched" | "failed">();
    const { online } = link;
    useEffect(() => {
      if (!online) return; // a browser remembers a failure until the page is reloaded
      load().then(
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
  };
}
