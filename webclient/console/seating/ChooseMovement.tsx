/** Choosing the movement. */
import { useEffect, useState } from "preact/hooks";
import { type Api, post, withQuery } from "../../shared/api";
import { Form, ProblemNotice } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { words } from "../../shared/words";
import { Choice, Heading, Select } from "../core/Controls";
import { Fetch, useLive, useSaved } from "../core/live";
import { choiceIn, type Chosen, type Detail } from "./library/chosenMovement";
import { Options } from "./library/MovementOptions";
import { Favourite, Folded, Instructions, Points, Travellers } from "./library/MovementDescription";
import { Picture } from "./library/RoomPicture";
import { SIZES, tablesInWords } from "../core/phrases";
import { go, href } from "../core/route";
import { type Needed, Needs } from "./MovementRequirements";
import { useSayPlaying } from "../access/PlayingDirector";
import { isDivided, type Props, sectionOf } from "../sessions/currentSession";

type Offer = Api["MovementOffer"];

const SHORT_LIST = 3;
const HABITS = { last_time: "Used last time", favourite: "Favourite" };

/** The movement in play, if it can go on in a room that may have gained or lost a pair. */
function kept(inPlay: Api["MovementInPlay"] | null, offers: Offer[]): Chosen | undefined {
  const gap = offers.find((each) => each.key === inPlay?.key)?.missing_pair;
  if (!inPlay || inPlay.mended || gap === undefined) return undefined;
  return { ...choiceIn(inPlay), missing_pair: gap && (inPlay.missing_pair ?? gap) };
}

export function Movement({ session, label }: Props & { label?: string }) {
  const section = sectionOf(session, label);
  const { movement } = section;
  const whose = isDivided(session) ? `section ${section.label}’s` : "the";
  const saved = useSaved();
  const attempt = useAttempt();
  const [wanted, setWanted] = useState(section.tables);
  const [asked, setNeeds] = useState<Needed>();
  const { boards = 24, winners } = session.rules;
  const usual = { boards, minutes: null, winners: winners ?? 0, seated: 0, sets: 1 };
  // The tick shows at once, and gives way to the session's own answer when that arrives.
  const [ticked, setTicked] = useState<boolean>();
  useEffect(() => setTicked(undefined), [session.director_plays, attempt.problem]);
  const sayPlaying = useSayPlaying(session);
  const setPlaying = (playing: boolean) =>
    attempt.run(() => {
      setTicked(playing);
      return sayPlaying(playing);
    });
  const needs = { ...(asked ?? usual), director_plays: ticked ?? session.director_plays };
  const settled = Boolean(movement || section.paper_boards);
  const tables = settled ? wanted : section.tables;
  const question = { section: section.label, tables, ...needs };
  // With no movement yet, another table is put out at once, so that its phone can join.
  const resize = (size: number) =>
    settled
      ? setWanted(size)
      : attempt.run(() =>
          post(`${session.path}/room`, { section: section.label, tables: size }).then(() =>
            saved(),
          ),
        );
  return (
    <section class="narrow stack movement">
      <Heading back={settled || isDivided(session) ? [session.link("room"), "Room"] : undefined}>
        {movement ? "Change" : "Choose"} {whose} movement
      </Heading>
      {section.paper_boards > 0 ? (
        <p>The lines already typed are kept, so the movement must agree with them all.</p>
      ) : (
        <p class="links">
          <a href={session.link("paper", section.label, "pairs")}>
            Score from travellers, with no movement
          </a>
        </p>
      )}
      <Select
        label="Tables"
        options={SIZES}
        value={tables}
        onChoose={resize}
        show={tablesInWords}
      />
      <ProblemNotice problem={attempt.problem} />
      <Needs needs={needs} set={setNeeds} setPlaying={setPlaying} />
      <Fetch<Offer[]> path={withQuery(`${session.path}/movements`, question)}>
        {(offers) => (
          <Chooser
            session={session}
            question={question}
            offers={offers}
            start={asked ? undefined : kept(movement, offers)}
          />
        )}
      </Fetch>
      <p class="links">
        <a href={href("movements")}>All movements, and your own</a>
        {!isDivided(session) && (
          <a href={session.link("sections")}>Divide the room into sections</a>
        )}
      </p>
    </section>
  );
}

interface ChooserProps extends Props {
  question: Needed & { section: string; tables: number };
  offers: Offer[];
  start?: Chosen;
}

function Chooser({ session, question, offers, start }: ChooserProps) {
  const saved = useSaved();
  const best = offers[0] as Offer;
  // Until the director chooses, follow the advice: it changes as pairs take their seats.
  const [picked, pick] = useState(start);
  const [more, setMore] = useState(false);
  const chosen = picked ?? choiceIn(best);
  const offer = offers.find((each) => each.key === chosen.key) ?? best;
  const preview = useLive<Detail>(
    withQuery(`${session.path}/movement`, { ...question, ...chosen }),
  );
  const detail = preview.value?.key === chosen.key ? preview.value : undefined;
  const bestOfKind = offers.filter(
    (each) => each.habit || offers.find(({ family }) => family === each.family) === each,
  );
  const shortList = [offer, ...bestOfKind.filter((each, at) => at < SHORT_LIST || each.habit)];
  const listed = offers.filter((each) => more || shortList.includes(each));
  const seat = question.director_plays && detail?.directors_seat;

  const submit = async () => {
    const { section, tables } = question;
    await post(`${session.path}/room`, { section, tables, movement: chosen });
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
        onChoose={(each) => pick(choiceIn(each))}
        show={(each) => {
          const { name, summary } = (each === offer && detail) || each;
          const badge = each.habit ? HABITS[each.habit] : each === best && "Suggested";
          return (
            <>
              <b>
                {name} {badge && <span class="badge">{badge}</span>}
              </b>
              {summary}
              {each !== offer && each.drawbacks[0] && (
                <span class="quiet">{each.drawbacks[0]}</span>
              )}
            </>
          );
        }}
      />
      {listed.length < offers.length && (
        <button type="button" class="link" onClick={() => setMore(true)}>
          Show {offers.length - listed.length} more
        </button>
      )}
      <ProblemNotice problem={preview.problem} />
      {detail && (
        <>
          <h3>The one chosen takes {detail.duration}</h3>
          <Points {...detail} />
          {seat && (
            <p class="notice good">
              Director: start at table {seat.table} {words.side[seat.side]}. You then sit out the
              last round, with time to tidy up.
            </p>
          )}
          <Options detail={detail} chosen={chosen} pick={pick} />
          <Folded title="The room, and what to announce">
            <Picture places={detail.places} />
            <Instructions detail={detail} />
          </Folded>
          <Travellers detail={detail} />
          <Favourite key={detail.key} detail={detail} />
        </>
      )}
    </Form>
  );
}
