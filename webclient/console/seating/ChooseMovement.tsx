/**
 * Suggests movements for a section of a pairs session, and lets the director choose and adjust one.
 */
import { useEffect, useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { Form, ProblemNotice } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { words } from "../../shared/words";
import { Choice, Select } from "../core/Controls";
import { Heading } from "../core/Heading";
import { Fetch, useLive, useSaved } from "../core/live";
import { movementChoiceOf, type ChosenMovement } from "./library/chosenMovement";
import { MovementOptions } from "./library/MovementOptions";
import {
  FavouriteCheckbox,
  Collapsible,
  MovementInstructions,
  ProsAndCons,
  MovementTravellers,
} from "./library/MovementDescription";
import { RoomPicture } from "./library/RoomPicture";
import { ROOM_SIZES, tablesInWords } from "../core/phrases";
import { navigate, href } from "../core/route";
import { type Requirements, MovementRequirements } from "./MovementRequirements";
import { StationaryCounted, useStationary } from "./StationaryPlayers";
import { useSaveDirectorPlaying } from "../access/PlayingDirector";
import { hasSections, type SessionProps, sectionOf } from "../sessions/currentSession";

type Offer = Api["MovementOffer"];

const SHORT_LIST_LENGTH = 3;
const HABIT_BADGES = { last_time: "Used last time", favourite: "Favourite" };

/** Returns the movement in play, if it can go on in a room that may have gained or lost a pair. */
function currentChoice(
  inPlay: Api["MovementInPlay"] | null,
  offers: Offer[],
): ChosenMovement | undefined {
  const gap = offers.find((each) => each.key === inPlay?.key)?.missing_pair;
  if (!inPlay || inPlay.mended || gap === undefined) return undefined;
  return { ...movementChoiceOf(inPlay), missing_pair: gap && (inPlay.missing_pair ?? gap) };
}

export function ChooseMovement({ session, label }: SessionProps & { label?: string }) {
  const section = sectionOf(session, label);
  const { movement } = section;
  const whose = hasSections(session) ? `section ${section.label}’s` : "the";
  const saved = useSaved();
  const attempt = useAttempt();
  const [wanted, setWanted] = useState(section.tables);
  const [asked, setNeeds] = useState<Requirements>();
  const { boards = 24, winners } = session.rules;
  const usual = { boards, minutes: null, winners: winners ?? 0, seated: null, sets: 1 };
  const stationary = useStationary({ session });
  // The tick shows at once, and gives way to the session's own answer when that arrives.
  const [ticked, setTicked] = useState<boolean>();
  useEffect(() => setTicked(undefined), [session.director_plays, attempt.problem]);
  const sayPlaying = useSaveDirectorPlaying(session);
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
          session.api.post("/room", { section: section.label, tables: size }).then(() => saved()),
        );
  return (
    <section class="narrow stack movement">
      <Heading back={settled || hasSections(session) ? [session.link("room"), "Room"] : undefined}>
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
        options={ROOM_SIZES}
        value={tables}
        onChoose={resize}
        show={tablesInWords}
      />
      <ProblemNotice problem={attempt.problem} />
      <MovementRequirements
        needs={needs}
        stationary={stationary?.pairs[section.label] ?? 0}
        set={setNeeds}
        setPlaying={setPlaying}
      />
      <StationaryCounted session={session} view={stationary} />
      <Fetch url={session.api.url("/movements", question)}>
        {(offers) => (
          <MovementForm
            session={session}
            question={question}
            offers={offers}
            start={asked ? undefined : currentChoice(movement, offers)}
          />
        )}
      </Fetch>
      <p class="links">
        <a href={href("movements")}>All movements, and your own</a>
        {!hasSections(session) && (
          <a href={session.link("sections")}>Divide the room into sections</a>
        )}
      </p>
    </section>
  );
}

interface MovementFormProps extends SessionProps {
  question: Requirements & { section: string; tables: number };
  offers: Offer[];
  start?: ChosenMovement;
}

function MovementForm({ session, question, offers, start }: MovementFormProps) {
  const saved = useSaved();
  const best = offers[0] as Offer;
  // Until the director chooses, follow the advice: it changes as pairs take their seats.
  const [picked, pick] = useState(start);
  const [more, setMore] = useState(false);
  const chosen = picked ?? movementChoiceOf(best);
  const offer = offers.find((each) => each.key === chosen.key) ?? best;
  const preview = useLive(session.api.url("/movement", { ...question, ...chosen }));
  const detail = preview.value?.key === chosen.key ? preview.value : undefined;
  const bestOfKind = offers.filter(
    (each) => each.habit || offers.find(({ family }) => family === each.family) === each,
  );
  const shortList = [
    offer,
    ...bestOfKind.filter((each, at) => at < SHORT_LIST_LENGTH || each.habit),
  ];
  const listed = offers.filter((each) => more || shortList.includes(each));
  const seat = question.director_plays && detail?.directors_seat;

  const submit = async () => {
    const { section, tables } = question;
    await session.api.post("/room", { section, tables, movement: chosen });
    saved();
    navigate(session.link("room"));
  };
  const use = <button class="primary">Use this movement</button>;
  return (
    <Form attempt={useAttempt()} submit={submit} buttons={use}>
      <Choice
        label="Movement"
        look="cards"
        options={listed}
        value={offer}
        onChoose={(each) => pick(movementChoiceOf(each))}
        show={(each) => {
          const { name, summary } = (each === offer && detail) || each;
          const badge = each.habit ? HABIT_BADGES[each.habit] : each === best && "Suggested";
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
          <ProsAndCons {...detail} />
          {seat && (
            <p class="notice good">
              Director: start at table {seat.table} {words.side[seat.side]}. You then sit out the
              last round, with time to tidy up.
            </p>
          )}
          <MovementOptions detail={detail} chosen={chosen} pick={pick} />
          <Collapsible title="The room, and what to announce">
            <RoomPicture places={detail.places} />
            <MovementInstructions detail={detail} />
          </Collapsible>
          <MovementTravellers detail={detail} />
          <FavouriteCheckbox key={detail.key} detail={detail} />
        </>
      )}
    </Form>
  );
}
