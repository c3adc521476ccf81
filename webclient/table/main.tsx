/** The table client, for tablets and players' phones: joins a session, or shows its screens. */
import { render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useChanges } from "../shared/changes";
import { useStored } from "../shared/storage";
import { words } from "../shared/words";
import { AtTable } from "./round/AtTable";
import { Desk } from "./state/tableState";
import { ignoreDoubleTaps } from "./doubleTaps";
import { Joining, useCard } from "./joining/Joining";
import { Page } from "./Page";
import { Refused } from "./entry/RefusedEntry";
import { Results } from "./results/Results";
import { tidyAfter } from "./state/savedPlace";
import { link, refusals, sync } from "./state/sync";

const NO_TABLE = 0;
const refresh = () => void sync();

function App() {
  useStored();
  const [card, forgetCard] = useCard();
  const { view } = link;
  // A ranking changes with every table's results; anything else only with this table's.
  useChanges(refresh, view?.ranking ? undefined : (view?.seated?.table ?? NO_TABLE));
  useLayoutEffect(() => {
    if (view && link.fresh) tidyAfter(view);
  }, [view]);
  // A box that awaits its restore cannot act on a card, so the device carries on where it was.
  useLayoutEffect(() => {
    if (card && link.awaitsRestore) forgetCard();
  });

  if (!view) return <Page key="loading" title={words.loading} />;
  const { session, seated } = view;
  const desk =
    session && seated && !session.closed ? new Desk(view, session.id, seated) : undefined;
  const refusal = refusals.get()[0];
  if (refusal && desk?.screen.name !== "entry")
    return <Refused key={refusal.key} refusal={refusal} desk={desk} />;
  if (!session) {
    return (
      <Page key="waiting" title={view.club ? words.noSession : words.notSetUp}>
        <p>{words.willChange}</p>
        <a class="button" href="/director">
          {words.forDirector}
        </a>
      </Page>
    );
  }
  if (session.closed) return <Results view={view} />;
  if (desk && !(card && link.fresh)) return <AtTable desk={desk} />;
  if (card && !link.fresh) return <Page key="loading" title={words.loading} />;
  return <Joining key={card?.table} view={view} session={session} card={card} done={forgetCard} />;
}

refresh();
ignoreDoubleTaps();
render(<App />, document.getElementById("app") as HTMLElement);
