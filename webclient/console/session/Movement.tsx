/** Choosing the movement. */
import { useState } from "preact/hooks";
import { type Api, post, withQuery } from "../../shared/api";
import { Form, ProblemNotice } from "../../shared/Form";
import { useAttempt, useFetched } from "../../shared/requests";
import { words } from "../../shared/words";
import { Choice, Heading, Select } from "../Controls";
import { Fetch, useSaved } from "../live";
import { range, tablesInWords } from "../phrases";
import { go } from "../route";
import type { Props, Shown } from "./shown";

type Offer = Api["MovementOffer"];
type Chosen = Api["MovementChoice"];

export const FEWEST_TABLES = 2;
export const MOST_TABLES = 20;
const SIZES = range(2 * FEWEST_TABLES, 2 * MOST_TABLES).map((pairs) => pairs / 2);
const SHORT_LIST = 3;

export function previewPath(session: Shown, tables: number, chosen: Chosen): string {
  const { key, rounds, boards_per_round, missing_pair } = chosen;
  const query = { tables, key, rounds, boards_per_round, missing_pair };
  return withQuery(`${session.path}/movement`, query);
}

/** The movement in play, if it can go on in a room that may have gained or lost a pair. */
function kept(inPlay: Chosen | null, offers: Offer[]): Chosen | undefined {
  const gap = offers.find((each) => each.key === inPlay?.key)?.missing_pair;
  if (!inPlay || gap === undefined) return undefined;
  return { ...inPlay, missing_pair: gap && (inPlay.missing_pair ?? gap) };
}

export function Movement({ session }: Props) {
  const saved = useSaved();
  const attempt = useAttempt();
  const [wanted, setWanted] = useState(session.tables);
  const tables = session.movement ? wanted : session.tables;
  // With no movement yet, another table is put out at once, so that its phone can join.
  const resize = (size: number) =>
    session.movement
      ? setWanted(size)
      : attempt.run(() => post(`${session.path}/room`, { tables: size }).then(() => saved()));
  return (
    <section class="narrow stack movement">
      <Heading back={session.movement ? [session.link("room"), "Room"] : undefined}>
        {session.movement ? "Change the movement" : "Choose the movement"}
      </Heading>
      <Select
        label="Tables"
        options={SIZES}
        value={tables}
        onChoose={resize}
        show={tablesInWords}
      />
      <ProblemNotice problem={attempt.problem} />
      <Fetch<Offer[]> path={withQuery(`${session.path}/movements`, { tables })}>
        {(offers) => <Chooser key={tables} session={session} tables={tables} offers={offers} />}
      </Fetch>
    </section>
  );
}

function Chooser({ session, tables, offers }: Props & { tables: number; offers: Offer[] }) {
  const saved = useSaved();
  const best = offers[0] as Offer;
  // Until the director chooses, follow the advice: it changes as pairs take their seats.
  const [picked, pick] = useState(() => kept(session.movement, offers));
  const [more, setMore] = useState(false);
  const chosen = picked ?? best;
  const offer = offers.find((each) => each.key === chosen.key) ?? best;
  const preview = useFetched<Offer>(previewPath(session, tables, chosen));
  const described = preview.value?.key === chosen.key ? preview.value : offer;
  const bestOfKind = offers.filter(
    (each) => offers.find(({ name }) => name === each.name) === each,
  );
  const shortList = [offer, ...bestOfKind.slice(0, SHORT_LIST)];
  const listed = offers.filter((each) => more || shortList.includes(each));

  const submit = async () => {
    await post(`${session.path}/room`, { tables, movement: chosen });
    saved();
    go(session.link("room"));
  };
  const use = <button class="primary">Use this movement</button>;
  return (
    <Form attempt={useAttempt()} submit={submit} buttons={use}>
      <Choice
        label="Movement"
        look="cards"
        options={listed}
        value={offer}
        onChoose={pick}
        show={(each) => (
          <>
            <b>
              {each.name} {each === best && <span class="badge">Suggested</span>}
            </b>
            {(each === offer ? described : each).summary}
          </>
        )}
      />
      {listed.length < offers.length && (
        <button type="button" class="link" onClick={() => setMore(true)}>
          Show {offers.length - listed.length} more
        </button>
      )}
      <Lengths offer={offer} chosen={chosen} pick={pick} />
      <Notes offer={described} />
    </Form>
  );
}

interface LengthsProps {
  offer: Offer;
  chosen: Chosen;
  pick: (chosen: Chosen) => void;
}

function Lengths({ offer, chosen, pick }: LengthsProps) {
  const seat = (pair: number) => {
    const start = offer.starts.find((each) => each.pair === pair);
    return start && `Table ${start.table} ${words.side[start.side]} (pair ${pair})`;
  };
  const byTable = [...offer.starts].sort((a, b) => a.table - b.table || (a.side === "NS" ? -1 : 1));
  return (
    <>
      <div class="pair-of-fields">
        <Select
          label="Rounds"
          options={range(offer.fewest_rounds, offer.most_rounds)}
          value={chosen.rounds}
          onChoose={(rounds) => pick({ ...chosen, rounds })}
        />
        <Select
          label="Boards a round"
          options={range(1, offer.most_boards_per_round)}
          value={chosen.boards_per_round}
          onChoose={(boards_per_round) => pick({ ...chosen, boards_per_round })}
        />
      </div>
      {chosen.missing_pair != null && (
        <Select
          label="Missing pair"
          options={byTable.map((each) => each.pair)}
          value={chosen.missing_pair}
          onChoose={(missing_pair) => pick({ ...chosen, missing_pair })}
          show={seat}
        />
      )}
    </>
  );
}

export function Notes({ offer }: { offer: Offer }) {
  return (
    <ul class="notes">
      {offer.notes.map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
}
