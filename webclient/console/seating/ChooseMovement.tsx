/**
 * Suggests movements for a section of a pairs session, and lets the director choose and adjust one.
 */
import { Columns2, Library } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { Form, ProblemNotice } from "../../shared/Form";
import { t, tPlural } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import { Choice, Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Heading } from "../core/Heading";
import { useLive, useSaved } from "../core/live";
import { Failed, Loading } from "../core/States";
import { movementChoiceOf, type ChosenMovement } from "./library/chosenMovement";
import { ROOM_SIZES, tablesInWords } from "../core/wording/phrases";
import { navigate, href } from "../core/route";
import { ChosenMovementCard } from "./ChosenMovementCard";
import { type Requirements, MovementRequirements } from "./MovementRequirements";
import { StationaryCounted, useStationary } from "./StationaryPlayers";
import { useSaveDirectorPlaying } from "../access/PlayingDirector";
import {
  hasSections,
  type SectionProps,
  type SessionProps,
  sectionOf,
} from "../sessions/currentSession";

type Offer = Api["MovementOffer"];
type Question = Requirements & { section: string; tables: number };

const SHORT_LIST_LENGTH = 3;
const HABIT_BADGES = { last_time: t("Used last time"), favourite: t("Favourite") };

/** Returns the movement in play, if it can go on in a room that may have gained or lost a pair. */
function currentChoice(
  inPlay: Api["MovementInPlay"] | null,
  offers: Offer[],
): ChosenMovement | undefined {
  const gap = offers.find((each) => each.key === inPlay?.key)?.missing_pair;
  if (!inPlay || inPlay.mended || gap === undefined) return undefined;
  return { ...movementChoiceOf(inPlay), missing_pair: gap && (inPlay.missing_pair ?? gap) };
}

function headingOf({ session, section: { label: section, movement } }: SectionProps): string {
  if (!hasSections(session)) return movement ? t("Change the movement") : t("Choose the movement");
  return movement
    ? t("Change section {section}’s movement", { section })
    : t("Choose section {section}’s movement", { section });
}

export function ChooseMovement({ session, label }: SessionProps & { label?: string }) {
  const section = sectionOf(session, label);
  const { movement } = section;
  const saved = useSaved();
  const attempt = useAttempt();
  const [wanted, setWanted] = useDraft("tables", section.tables);
  const [asked, setNeeds] = useDraft<Requirements | undefined>("requirements", undefined);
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
  const menu = (
    <>
      {!hasSections(session) && (
        <a href={session.link("sections")}>
          <Columns2 /> {t("Divide the room into sections")}
        </a>
      )}
      <a href={href("movements")}>
        <Library /> {t("All movements, and your own")}
      </a>
    </>
  );
  return (
    <section class="stack movement">
      <Heading
        back={settled || hasSections(session) ? [session.link("room"), t("Room")] : undefined}
        menu={menu}
      >
        {headingOf({ session, section })}
      </Heading>
      {section.paper_boards > 0 && (
        <p class="notice">
          {t("The lines already typed are kept, so the movement must agree with them all.")}
        </p>
      )}
      <MovementForm
        session={session}
        question={question}
        inPlay={asked ? null : movement}
        offersPaper={!section.paper_boards}
      >
        <div class="card room-questions">
          <Select
            label={t("Tables")}
            options={ROOM_SIZES}
            value={tables}
            onChoose={resize}
            show={tablesInWords}
          />
          <MovementRequirements
            needs={needs}
            stationary={stationary?.pairs[section.label] ?? 0}
            set={setNeeds}
            setPlaying={setPlaying}
          />
          <StationaryCounted session={session} view={stationary} />
        </div>
        <ProblemNotice problem={attempt.problem} />
      </MovementForm>
    </section>
  );
}

interface MovementFormProps extends SessionProps {
  question: Question;
  /** The movement to begin with, in place of the one that is suggested. */
  inPlay: Api["MovementInPlay"] | null;
  offersPaper: boolean;
  /** The fields that make up the question. */
  children: ComponentChildren;
}

function MovementForm({ session, question, inPlay, offersPaper, children }: MovementFormProps) {
  const saved = useSaved();
  const attempt = useAttempt();
  const url = session.api.url("/movements", question);
  const advice = useLive(url);
  const offers = (advice.current && advice.value) || [];
  // A choice belongs to the question that it answered. With none, the form follows the advice,
  // which changes as pairs take their seats.
  const [picked, pick] = useDraft<ChosenMovement | undefined>(`choice for ${url}`, undefined);
  const chosen = [
    picked,
    currentChoice(inPlay, offers),
    offers[0] && movementChoiceOf(offers[0]),
  ].find((each) => offers.some(({ key }) => key === each?.key));
  const submit = async () => {
    const { section, tables } = question;
    await session.api.post("/room", { section, tables, movement: chosen });
    saved();
    navigate(session.link("room"));
  };
  const use = (
    <button class="primary" disabled={!chosen}>
      {t("Use this movement")}
    </button>
  );
  return (
    <Form attempt={attempt} submit={submit} buttons={use}>
      {children}
      {chosen ? (
        <Offers {...{ session, question, offers, chosen, pick }} />
      ) : advice.problem ? (
        <Failed problem={advice.problem} retry={advice.reload} />
      ) : (
        <Loading />
      )}
      {offersPaper && (
        <p class="links">
          <a href={session.link("paper", question.section, "pairs")}>
            {t("Score from travellers, with no movement")}
          </a>
        </p>
      )}
    </Form>
  );
}

interface OffersProps extends SessionProps {
  question: Question;
  offers: Offer[];
  chosen: ChosenMovement;
  pick: (chosen: ChosenMovement) => void;
}

function Offers({ session, question, offers, chosen, pick }: OffersProps) {
  const [more, setMore] = useState(false);
  const offer = offers.find((each) => each.key === chosen.key);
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
  return (
    <div class="columns even halves">
      <div>
        <Choice
          label={t("Movement")}
          look="cards"
          options={listed}
          value={offer}
          onChoose={(each) => pick(movementChoiceOf(each))}
          show={(each) => {
            const { name, summary } = (each === offer && detail) || each;
            const badge = each.habit
              ? HABIT_BADGES[each.habit]
              : each === offers[0] && t("Suggested");
            return (
              <>
                <b>
                  {name} {badge && <span class="badge">{badge}</span>}
                </b>
                {summary}
                {each.drawbacks[0] && each !== offer && (
                  <small class="quiet">{each.drawbacks[0]}</small>
                )}
              </>
            );
          }}
        />
        {listed.length < offers.length && (
          <button type="button" class="link" onClick={() => setMore(true)}>
            {tPlural("Show {count} more", "Show {count} more", offers.length - listed.length)}
          </button>
        )}
      </div>
      <div class="stack">
        <ProblemNotice problem={preview.problem} />
        {detail && (
          <ChosenMovementCard
            {...{ detail, chosen, pick }}
            directorPlays={question.director_plays}
          />
        )}
      </div>
    </div>
  );
}
