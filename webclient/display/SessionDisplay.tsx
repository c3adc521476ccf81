/** Follows tonight's session, and chooses what the display shows as it goes on. */
import { useCallback, useEffect } from "preact/hooks";
import { type Api, apiUrl } from "../shared/api";
import { useChanges } from "../shared/changes";
import { ChimesButton } from "../shared/timer/Clock";
import { type Countdown, useSecondsLeft } from "../shared/timer/countdown";
import { fullDate } from "../shared/language/dates";
import { t } from "../shared/language/translate";
import { useStored } from "../shared/storage";
import { words } from "../shared/words";
import { useClubLanguages, useFetchedInEachLanguage } from "./clubLanguages";
import { Fit } from "./fitting/Fit";
import { Pager, titled } from "./fitting/Pager";
import { Header } from "./Header";
import { chosenSession, SessionChooser } from "./SessionChooser";
import { useSteadyTurns } from "./turns";
import { Announcement } from "./views/Announcement";
import { JoinInstructions } from "./views/JoinInstructions";
import { Placeholder } from "./views/Placeholder";
import { resultPages } from "./views/resultPages";
import { RoomTimer } from "./views/RoomTimer";
import { seatingPages } from "./views/seatingPages";
import { TablesPlaying } from "./views/TablesPlaying";

type Room = Api["RoomView"];

/** With more tables than this, the strip is taller, so that their numbers can still be read. */
const MOST_TABLES_IN_TWO_ROWS = 28;

export function SessionDisplay() {
  useStored();
  const url = apiUrl("/room", { session: chosenSession.get()?.id });
  const { value: room, main, problem, reload } = useFetchedInEachLanguage(url);
  useClubLanguages(main?.languages);
  useChanges(useCallback(() => void reload(), [reload]));
  // Time is kept by one answer, so that a change of language neither sets it back nor chimes again.
  const { session, evening } = main ?? {};
  useEffect(() => {
    if (!evening?.lasts) return;
    const timer = setTimeout(() => void reload(), 1000 * evening.lasts);
    return () => clearTimeout(timer);
  }, [evening, reload]);
  return (
    <>
      <Header club={room?.club} subject={room && subjectOf(room)} problem={room && problem}>
        {room && <SessionChooser room={room} />}
        <Chimes countdown={session?.closed ? null : evening?.news.countdown} />
      </Header>
      {room ? (
        <RoomPanels room={room} timing={evening?.news.countdown} reload={reload} />
      ) : (
        <Placeholder title={words.loading} advice={problem?.message} />
      )}
    </>
  );
}

function subjectOf({ session, evening }: Room): string {
  if (!session) return "";
  const heading = `${session.title}, ${fullDate(session.date)}`;
  // Translators: {session} is the title and date of a session whose results do not count.
  return evening?.news.practice ? t("{session} (practice)", { session: heading }) : heading;
}

const doNothing = () => undefined;

/** Keeps the ticking that the chimes need away from the rest of the display. */
function Chimes({ countdown }: { countdown?: Countdown | null }) {
  const left = useSecondsLeft(countdown, doNothing);
  return <ChimesButton countdown={countdown ?? undefined} left={left} />;
}

interface PanelsProps {
  room: Room;
  /** The countdown that keeps the time. The room's own gives only its words. */
  timing?: Countdown | null;
  reload: () => unknown;
}

/**
 * Gives most of the screen to the pages if there are any, or else to the announcement, or else to
 * the timer and the tables. Where those two are not the main thing, they share a strip.
 */
function RoomPanels({ room, timing, reload }: PanelsProps) {
  const { evening } = room;
  const { countdown, announcement } = evening?.news ?? {};
  const pages = pagesOf(room);
  useSteadyTurns(Boolean(pages));
  const knockOut = Boolean(room.bracket);
  // With no timer, the room moves only when every table has finished.
  const progress = countdown || knockOut || evening?.phase === "playing" ? evening?.progress : null;
  const joining = evening?.phase === "gathering" || !(pages || countdown || announcement);
  const inStrip = pages || announcement || (joining && countdown);
  const advice = evening && adviceFor(evening);
  const adviceInStrip = countdown && room.session?.closed;
  const manyTables = progress && progress.tables.length > MOST_TABLES_IN_TWO_ROWS;
  const status = (countdown || progress) && (
    <div class={inStrip ? `status strip ${manyTables ? "tall" : ""}` : "status"}>
      {countdown && (
        <RoomTimer
          countdown={timing ?? countdown}
          label={countdown.label}
          finishing={evening?.finishing}
          expired={reload}
        />
      )}
      {progress && <TablesPlaying progress={progress} knockOut={knockOut} />}
      {advice && adviceInStrip && <Advice text={advice} />}
    </div>
  );
  return (
    <main>
      {!pages && !joining && <h1 class="unseen">{countdown?.label ?? t("Announcement")}</h1>}
      {announcement && <Announcement text={announcement} alone={!pages && !joining} />}
      {(pages || joining || !inStrip) && (
        <div class="stage">
          {joining && <JoinInstructions room={room} />}
          {pages}
          {!inStrip && status}
        </div>
      )}
      {inStrip && status}
      {advice && !adviceInStrip && <Advice text={advice} />}
    </main>
  );
}

/** Returns a knock-out's chart, the seating if there is any to announce, or else any ranking. */
function pagesOf(room: Room) {
  const { evening, session, ranking, bracket } = room;
  const notices = evening?.notices ?? [];
  if (!bracket && notices.some((each) => each.pairs.length || each.sentences?.length)) {
    const round = evening?.phase === "moving" ? evening.round : 0;
    // Translators: The heading over where everybody goes for the next round.
    const title = round ? t("Move for round {round}", { round }) : t("Starting seats");
    return <Pager key={round} pagesFor={(box) => titled(title, seatingPages(notices, box))} />;
  }
  if (!bracket && !ranking?.length) return null;
  // Each stage of the results begins at its first page.
  const stage = [session?.id, session?.closed, Boolean(evening?.news.provisional)].join();
  return <Pager key={stage} pagesFor={(box) => resultPages(room, box)} />;
}

/** The last round has advice until the finish, so that its last result does not move the rest. */
function adviceFor({ news, phase, round, rounds, last_round }: Api["SessionDisplay"]) {
  if (phase === "finished") return news.provisional;
  if (!news.reminder || round !== rounds) return "";
  return last_round ? news.reminder : t("Every result is in.");
}

function Advice({ text }: { text: string }) {
  return (
    <div class="advice panel">
      <Fit>{text}</Fit>
    </div>
  );
}
