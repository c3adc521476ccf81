/** Starts the table client, which runs on tablets and players' phones. */
import { render } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { useChanges } from "../shared/changes";
import { ignoreDoubleTaps } from "../shared/doubleTaps";
import { t } from "../shared/language/translate";
import { useStored } from "../shared/storage";
import { AtTable } from "./round/AtTable";
import { TableState } from "./state/tableState";
import { Joining, useScannedCard } from "./joining/Joining";
import { OtherSessions } from "./joining/OtherSessions";
import { LaterScreen, LazyExplorer } from "./lazyScreens";
import { Page } from "./Page";
import { followAppearance } from "../shared/appearance/appearance";
import { keepTextFitted } from "../shared/appearance/fitText";
import { arePreferencesOpen } from "./preferences/PreferencesButton";
import { RefusedEntry } from "./entry/RefusedEntry";
import { useExplorerAddress } from "./results/explorerAddress";
import { Results } from "./results/Results";
import { discardStalePlace } from "./state/savedPlace";
import { connection, refusals, sync } from "./state/sync";
import { words } from "./words";

const NO_TABLE = 0;
const refresh = () => void sync();

function App() {
  useStored();
  const isConnected = connection.fresh && connection.online;
  useEffect(() => {
    // If this fails, it is tried again when the Wi-Fi comes back or one of the screens is wanted.
    if (isConnected) LaterScreen.load().catch(() => undefined);
  }, [isConnected]);
  return (
    <>
      {arePreferencesOpen() && <LaterScreen>{({ Preferences }) => <Preferences />}</LaterScreen>}
      <CurrentScreen />
    </>
  );
}

function CurrentScreen() {
  const [card, forgetCard] = useScannedCard();
  const { view } = connection;
  // A ranking changes with every table's results. Other screens change only with this table's.
  useChanges(refresh, view?.ranking ? undefined : (view?.seated?.table ?? NO_TABLE));
  // With one session the card's table is not sent, so that the view's address never changes.
  const table = view?.other_sessions ? card?.table : undefined;
  useLayoutEffect(() => {
    connection.wanted = { table, session: location.search.slice(1) || undefined };
    refresh();
  }, [table]);
  useLayoutEffect(() => {
    // A device that has only scanned another session's card keeps its place until it joins there.
    if (view && connection.fresh && (view.seated || !connection.wanted.table))
      discardStalePlace(view);
  }, [view]);
  // A server that awaits its restore cannot act on a card, so the device carries on where it was.
  useLayoutEffect(() => {
    if (card && connection.awaitsRestore) forgetCard();
  });

  const address = useExplorerAddress(view);

  if (!view || view.other_tables?.includes(table ?? NO_TABLE))
    return <Page key="loading" title={words.loading} />;
  const { session, seated } = view;
  const state =
    session && seated && !session.closed ? new TableState(view, session.id, seated) : undefined;
  const refusal = refusals.get()[0];
  if (refusal && state?.screen.name !== "entry")
    return <RefusedEntry key={refusal.key} refusal={refusal} state={state} />;
  if (!session && view.other_sessions) {
    return (
      <Page key="sessions" title={t("Which session are you in?")}>
        <OtherSessions view={view} />
      </Page>
    );
  }
  if (!session) {
    return (
      <Page
        key="waiting"
        title={view.club ? t("No session has started yet") : t("This Trickbox is not set up yet")}
      >
        <p>{words.willChange}</p>
        <a class="button" href="/director">
          {t("I am the director")}
        </a>
      </Page>
    );
  }
  const explorer = address && (
    <LazyExplorer>
      {({ Exploring }) => <Exploring session={session.id} address={address} state={state} />}
    </LazyExplorer>
  );
  if (explorer && !state) return explorer;
  if (session.closed) return <Results view={view} />;
  if (state && !(card && connection.fresh)) return <AtTable state={state} explorer={explorer} />;
  if (card && !connection.fresh) return <Page key="loading" title={words.loading} />;
  return <Joining key={card?.table} view={view} session={session} card={card} done={forgetCard} />;
}

ignoreDoubleTaps("button, a");
followAppearance();
keepTextFitted();
render(<App />, document.getElementById("app") as HTMLElement);
