/**
 * A session's first screen. It shows what needs the director, then how each table is getting on.
 */
import {
  CopyPlus,
  History,
  LayoutGrid,
  ListChecks,
  type LucideIcon,
  Scale,
  Spade,
  UserPlus,
} from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../shared/language/translate";
import {
  ContestAction,
  ContestCard,
  ContestTables,
  ContestNextStep,
  ContestSetUp,
} from "../contests/ContestRoom";
import { href } from "../core/route";
import { handsInWords } from "../deals/SessionDeals";
import { Empty } from "../core/States";
import { OwedDuringPlay } from "../tonight/StillToDo";
import { useRoomControls } from "./controls";
import { isReadyToFinish, RoomActions, startsTimer } from "./RoomActions";
import { RoomCard } from "./RoomCard";
import { TableGrid } from "./TableGrid";
import { ChooseMovement } from "../seating/ChooseMovement";
import { Phones } from "../table/Phones";
import { PlayingDirector } from "../access/PlayingDirector";
import { MovementCard } from "../seating/RoomPlan";
import {
  hasSections,
  type SessionProps,
  resultCounts,
  type SectionProps,
} from "../sessions/currentSession";
import { DirectorInbox } from "../results/DirectorInbox";
import { BracketSetUp } from "../contests/knockOut/BracketSetUp";
import { KnockOutAction, KnockOutCard, KnockOutRoom } from "../contests/knockOut/KnockOutRoom";
import type { EventKind } from "../eventKinds/eventKind";
import { numberedPhrases } from "../core/wording/numberedPhrases";

type Part = (props: SessionProps) => JSX.Element | null;

interface RoomParts {
  /** This sets out the room. */
  SetUp: Part;
  /** This says the next thing to do, above the grid. */
  NextStep?: Part;
  /** This is the button that does it, at the foot of the screen. */
  Action?: Part;
  /** This goes beside the grid. */
  Card?: Part;
}

const ROOM_PARTS: Record<EventKind["roomScreen"], RoomParts> = {
  sections: { SetUp: ChooseMovement },
  contest: {
    SetUp: ContestSetUp,
    NextStep: ContestNextStep,
    Action: ContestAction,
    Card: ContestCard,
  },
  bracket: {
    SetUp: BracketSetUp,
    NextStep: KnockOutRoom,
    Action: KnockOutAction,
    Card: KnockOutCard,
  },
};

export function Room({ session }: SessionProps) {
  const { sections, closed, tonight } = session;
  const controls = useRoomControls(session);
  const planned = sections.filter((each) => each.rounds || each.paper_boards).length;
  const bySection = session.kind.roomScreen === "sections";
  const { SetUp, NextStep, Action, Card } = ROOM_PARTS[session.kind.roomScreen];
  const onPaperAlone = sections.every((each) => each.paper_boards);
  const divided = hasSections(session);
  const inPlay = tonight && !closed;
  if (closed && !planned)
    return <Empty icon={LayoutGrid} title={t("Nothing was played in this session.")} />;
  const phones = inPlay && !onPaperAlone && <Phones session={session} />;
  // Until a result is in, what matters is how to set out the room.
  const isSettingOut = inPlay && !resultCounts(session).entered;
  const movementCards = sections.map(
    (section) =>
      section.movement && (
        <MovementCard
          key={section.label}
          session={session}
          section={section}
          movement={section.movement}
        />
      ),
  );
  return (
    <>
      <div class="room">
        <h2 class="unseen">{t("The room")}</h2>
        <div class="room-inbox">
          <DirectorInbox session={session} />
        </div>
        {planned || divided ? (
          <div class="room-tables stack">
            {isReadyToFinish(session) && <p class="notice good">{t("Every result is in.")}</p>}
            {NextStep && <NextStep session={session} />}
            {isSettingOut && movementCards}
            {planned > 0 && <SessionProgress session={session} />}
            {sections.map((section) =>
              bySection ? (
                <SectionTables key={section.label} session={session} section={section} />
              ) : (
                <ContestTables key={section.label} session={session} section={section} />
              ),
            )}
            {divided && !closed && (
              <p>
                <a href={session.link("sections")}>{t("Change the sections")}</a>
              </p>
            )}
            {phones}
          </div>
        ) : (
          <div class="room-tables stack">
            <SetUp session={session} />
          </div>
        )}
        <div class="room-side stack">
          {inPlay && !onPaperAlone && (
            <RoomCard
              session={session}
              controls={controls}
              startsElsewhere={startsTimer(session, controls)}
            />
          )}
          {!isSettingOut && movementCards}
          {Card && planned > 0 && !onPaperAlone && <Card session={session} />}
          <PlayingDirector session={session} />
          <RoomLinks session={session} />
          {!planned && !divided && phones}
          {inPlay && <OwedDuringPlay />}
        </div>
      </div>
      <RoomActions session={session} controls={controls}>
        {Action && <Action session={session} />}
      </RoomActions>
    </>
  );
}

function RoomLinks({ session }: SessionProps) {
  const links: [LucideIcon, string, string][] = [
    [
      Spade,
      session.link("hands"),
      t("Hand records: {state}", { state: handsInWords(session.hands) }),
    ],
    [Scale, session.link("laws"), t("Which law?")],
    [ListChecks, session.link("checklists"), t("Checklists: before and after play")],
    [History, session.link("history"), t("History: who changed what")],
  ];
  if (session.tonight && !session.closed)
    links.push([CopyPlus, href("tonight", "alongside"), t("Run another session at the same time")]);
  return (
    <div class="list">
      {links.map(([Icon, to, text]) => (
        <a key={to} href={to}>
          <Icon />
          <span>{text}</span>
        </a>
      ))}
    </div>
  );
}

function SectionTables({ session, section }: SectionProps) {
  const { label, movement, table_numbers } = section;
  return (
    <>
      {hasSections(session) && <h2>{t("Section {section}", { section: label })}</h2>}
      {movement ? (
        <TableGrid session={session} section={section}>
          {!session.closed && (
            <a class="button" href={session.link("mend", label)}>
              <UserPlus /> {t("Late pair, or other change")}
            </a>
          )}
        </TableGrid>
      ) : section.paper_boards ? (
        <div class="card stack">
          <p>{t("Scored from travellers alone, with no movement.")}</p>
          {!session.closed && (
            <div class="buttons">
              <a class="button primary" href={session.link("paper", label)}>
                {t("Type from travellers")}
              </a>
              <a class="button" href={session.link("movement", label)}>
                {t("Choose a movement")}
              </a>
            </div>
          )}
        </div>
      ) : (
        <div class="card stack">
          <p>
            {t("No movement yet for {tables}.", {
              tables: numberedPhrases.tablesListed(table_numbers),
            })}
          </p>
          {!session.closed && (
            <a class="button primary" href={session.link("movement", label)}>
              {t("Choose section {section}’s movement", { section: label })}
            </a>
          )}
        </div>
      )}
    </>
  );
}

function SessionProgress({ session }: SessionProps) {
  const { entered, due } = resultCounts(session);
  const seats = session.pairs.reduce<(string | null)[]>((all, pair) => all.concat(pair.names), []);
  const bar = (label: string, tab: string, done: number, all: number) => (
    <a class="card count" href={session.link(tab)}>
      <span>
        <span class="quiet">{label}</span> <b>{t("{done} of {total}", { done, total: all })}</b>
      </span>
      <span class="bar">
        <span style={{ width: `${(100 * done) / (all || 1)}%` }} />
      </span>
    </a>
  );
  return (
    <div class="pair-of-fields">
      {bar(t("Names"), "names", seats.filter(Boolean).length, seats.length)}
      {bar(t("Results"), "boards", entered, due)}
    </div>
  );
}
