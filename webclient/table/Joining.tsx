/** Getting a table. */
import { useEffect, useState } from "preact/hooks";
import { type Api, post } from "../shared/api";
import { ProblemNotice } from "../shared/Form";
import { longDate } from "../shared/Ranking";
import { useAttempt } from "../shared/requests";
import { words } from "../shared/words";
import { Page } from "./Page";
import { sync } from "./sync";

interface Card {
  table: number;
  code: string;
}

function scanned(): Card | undefined {
  const link = /^#table=(\d+)&card=(\w+)$/.exec(location.hash);
  return link ? { table: Number(link[1]), code: link[2] as string } : undefined;
}

/** The table card in the address, and a way to forget it once it has been dealt with. */
export function useCard(): [Card | undefined, () => void] {
  const [card, setCard] = useState(scanned);
  useEffect(() => {
    const look = () => setCard(scanned());
    addEventListener("hashchange", look);
    return () => removeEventListener("hashchange", look);
  }, []);
  const forget = () => {
    history.replaceState(null, "", "/");
    setCard(undefined);
  };
  return [card, forget];
}

async function claim(request: Api["TableClaim"]): Promise<void> {
  try {
    await post("/table/claim", request);
  } finally {
    await sync();
  }
}

interface Props {
  view: Api["TableView"];
  session: Api["SessionHeading"];
}

export function ChooseTable({ view, session }: Props) {
  const attempt = useAttempt();
  const { tables } = view;
  return (
    <Page title={words.whichTable}>
      <p class="quiet">
        {session.title}, {longDate(session.date)}
      </p>
      {view.lost && (
        <p class="notice" role="status">
          {words.lost[view.lost.ending](view.lost.table)}
        </p>
      )}
      <div class="keys four large">
        {tables.map((table) => (
          <button
            key={table}
            aria-label={words.table(table)}
            disabled={!view.free_tables.includes(table)}
            onClick={() => attempt.run(() => claim({ session: session.id, table }))}
          >
            {table}
          </button>
        ))}
      </div>
      <ProblemNotice problem={attempt.problem} />
      {view.free_tables.length < tables.length && <p class="quiet">{words.takenTables}</p>}
    </Page>
  );
}

export function ScannedCard({
  view,
  session,
  card,
  done,
}: Props & { card: Card; done: () => void }) {
  const attempt = useAttempt();
  const { table, code } = card;
  const held = view.seated?.table;
  const taken = view.tables.includes(table) && !view.free_tables.includes(table);
  // The code is sent only once the player has agreed to take over.
  const join = () =>
    attempt.run(() => claim({ session: session.id, table, card: taken ? code : null }).then(done));
  useEffect(() => {
    if (held === table) done();
    else if (!taken && !held) join();
    // eslint-disable-next-line hooks/exhaustive-deps -- once for each card scanned
  }, [table]);

  if (held === table || (!taken && !held && !attempt.problem))
    return <Page title={words.loading} />;
  const title = taken
    ? words.takeOverTitle(table)
    : held
      ? words.moveTitle(held)
      : words.table(table);
  return (
    <Page title={title} foot={<button onClick={done}>{words.cancel}</button>}>
      {taken && <p>{words.takeOverHelp}</p>}
      <button class="primary wide" onClick={join}>
        {taken ? words.takeOver(table) : words.join(table)}
      </button>
      <ProblemNotice problem={attempt.problem} />
    </Page>
  );
}
