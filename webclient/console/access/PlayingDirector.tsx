/** A director who is also playing: saying so, naming their pair, and what is then hidden. */
import { post } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { plural } from "../../shared/words";
import { Select } from "../core/Controls";
import { useSaved } from "../core/live";
import {
  hiddenBoards,
  ofTeams,
  pairInFull,
  type Props,
  type Shown,
} from "../sessions/currentSession";

const NOT_PLAYING = "no";
const PAIR_UNKNOWN = "yes";

const yetTo = ({ rules }: Shown) =>
  ofTeams(rules) ? "your team has yet to score up" : "you have yet to play";

const seatNoun = ({ rules }: Shown) => (rules.contest === "individual" ? "player" : "pair");

/** The pair is asked for once there is something to hide, by when the director knows their seat. */
export const mustNamePair = ({ director_plays, playing, files_refused }: Shown) =>
  director_plays && !playing && Boolean(files_refused);

/** The movement chooser and Room both say it through this, so they always agree. */
export function useSayPlaying(session: Shown) {
  const saved = useSaved();
  return (playing: boolean, pair: string | null = null) =>
    post(`${session.path}/playing`, { playing, pair }).then(() => saved());
}

function PairChoice({ session, label }: Props & { label: string }) {
  const say = useSayPlaying(session);
  const attempt = useAttempt();
  const choose = (answer: string) => {
    const pair = answer === NOT_PLAYING || answer === PAIR_UNKNOWN ? null : answer;
    attempt.run(() => say(answer !== NOT_PLAYING, pair));
  };
  const answers: Record<string, string> = mustNamePair(session)
    ? { [PAIR_UNKNOWN]: "Choose…", [NOT_PLAYING]: "I am not playing" }
    : { [NOT_PLAYING]: "No", [PAIR_UNKNOWN]: "Yes, but I have no seat yet" };
  return (
    <>
      <Select
        label={label}
        options={[...Object.keys(answers), ...session.pairs.map((each) => each.id)]}
        value={session.playing ?? (session.director_plays ? PAIR_UNKNOWN : NOT_PLAYING)}
        onChoose={choose}
        show={(answer) => answers[answer] ?? pairInFull(session, answer)}
      />
      <ProblemNotice problem={attempt.problem} />
    </>
  );
}

/** Stands above every screen of the session until it is answered. */
export function WhichPair({ session }: Props) {
  return (
    <section class="notice narrow stack">
      <PairChoice
        session={session}
        label={`You are playing. Which ${seatNoun(session)} are you?`}
      />
      <p>Every result and every hand is hidden until you say.</p>
    </section>
  );
}

export function Playing({ session }: Props) {
  const relevant = !session.closed || (session.director_plays && session.files_refused);
  if (!relevant || mustNamePair(session)) return null;
  return (
    <section class="card stack">
      <PairChoice session={session} label="Are you playing?" />
      <p class="quiet">{whatIsHidden(session)}</p>
    </section>
  );
}

function whatIsHidden(session: Shown): string {
  const hidden = hiddenBoards(session).length;
  if (hidden) return `Hiding ${plural(hidden, "board")} that ${yetTo(session)}.`;
  if (!session.director_plays) {
    return "Say so, and boards stay hidden from you until you have played them.";
  }
  return session.boards.length
    ? "No result is hidden from you now."
    : "Boards will stay hidden from you until you have played them.";
}

export function HiddenBoardsNotice({ session }: Props) {
  const hidden = hiddenBoards(session).length;
  return hidden ? (
    <p class="notice">
      This leaves out the {plural(hidden, "board")} that {yetTo(session)}.
    </p>
  ) : null;
}
