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
import { isDivided, type Props, type Section, type SectionProps, type Shown } from "./shown";

type Offer = Api["MovementOffer"];
type Chosen = Api["MovementChoice"];

export const FEWEST_TABLES = 2;
export const MOST_TABLES = 20;
export const SIZES = range(2 * FEWEST_TABLES, 2 * MOST_TABLES).map((pairs) => pairs / 2);
const SHORT_LIST = 3;

export function previewPath(
  session: Shown,
  section: Section,
  tables: number,
  chosen: Chosen,
): string {
  const { key, rounds, boards_per_round, missing_pair } = chosen;
  const query = { section: section.label, tables, key, rounds, boards_per_round, missing_pair };
  return withQuery(`${session.path}/movement`, query);
}

/** The movement in play, if it can go on in a room that may have gained or lost a pair. */
function kept(inPlay: Chosen | null, offers: Offer[]): Chosen | undefined {
  const gap = offers.find((each) => each.key === inPlay?.key)?.missing_pair;
  if (!inPlay || gap === undefined) return undefined;
  return { ...inPlay, missing_pair: gap && (inPlay.missing_pair ?? gap) };
}

export function Movement({ session, label }: Props & { label?: string }) {
  const [first] = session.sections as [Section];
  const section = session.sections.find((each) => each.label === label) ?? first;
  const { movement } = section;
  const whose = isDivided(session) ? `section ${section.label}’s` : "the";
  const saved = useSaved();
  const attempt = useAttempt();
  const [wanted, setWanted] = useState(section.tables);
  const tables = movement ? wanted : section.tables;
  // With no movement yet, another table is put out at once, so that its phone can join.
  const resize = (size: number) =>
    movement
      ? setWanted(size)
      : attempt.run(() =>
          post(`${session.path}/room`, { section: section.label, tables: size }).then(() =>
            saved(),
          ),
        );
  return (
    <section class="narrow stack movement">
      <Heading back={movement || isDivided(session) ? [session.link("room"), "Room"] : undefined}>
        {movement ? "Change" : "Choose"} {whose} movement
      </Heading>
      <Select
        label="Tables"
        options={SIZES}
        value={tables}
        onChoose={resize}
        show={tablesInWords}
      />
      <ProblemNotice problem={attempt.problem} />
      <Fetch<Offer[]>
        path={withQuery(`${session.path}/movements`, { section: section.label, tables })}
      >
        {(offers) => (
          <Chooser
            key={tables}
            session={session}
            section={section}
            tables={tables}
            offers={offers}
          />
        )}
      </Fetch>
      {!isDivided(session) && (
        <p>
          <a href={session.link("sections")}>Divide the room into sections</a>
        </p>
      )}
    </section>
  );
}

function Chooser({
  session,
  section,
  tables,
  offers,
}: SectionProps & { tables: number; offers: Offer[] }) {
  const saved = useSaved();
  const best = offers[0] as Offer;
  // Until the director chooses, follow the advice: it changes as pairs take their seats.
  const [picked, pick] = useState(() => kept(section.movement, offers));
  const [more, setMore] = useState(false);
  const chosen = picked ?? best;
  const offer = offers.find((each) => each.key === chosen.key) ?? best;
  const preview = useFetched<Offer>(previewPath(session, section, tables, chosen));
  const described = preview.value?.key === chosen.key ? preview.value : offer;
  const bestOfKind = offers.filter(
    (each) => offers.find(({ name }) => name === each.name) === each,
  );
  const shortList = [offer, ...bestOfKind.slice(0, SHORT_LIST)];
  const listed = offers.filter((each) => more || shortList.includes(each));

  const submit = async () => {
    await post(`${session.path}/room`, { section: section.label, tables, movement: chosen });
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
    return start && `Table ${start.table} ${words.side[start.side]} (pair ${start.number})`;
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
