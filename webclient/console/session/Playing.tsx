/** A director who is also playing. */
import { post } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { plural } from "../../shared/words";
import { Select } from "../Controls";
import { useSaved } from "../live";
import { hiddenBoards, ofTeams, pairInFull, type Props, type Shown } from "./shown";

const yetTo = ({ rules }: Shown) =>
  ofTeams(rules) ? "your team has yet to score up" : "you have yet to play";

export function Playing({ session }: Props) {
  const saved = useSaved();
  const attempt = useAttempt();
  const hidden = hiddenBoards(session).length;
  const say = (pair: string | null) =>
    attempt.run(() => post(`${session.path}/playing`, { pair }).then(() => saved()));
  return (
    <section class="card stack">
      <Select
        label="Are you playing?"
        options={[null, ...session.pairs.map((each) => each.id)]}
        value={session.playing}
        onChoose={say}
        show={(id) => (id ? pairInFull(session, id) : "No")}
      />
      <ProblemNotice problem={attempt.problem} />
      <p class="quiet">
        {!session.playing
          ? "Choose your pair, and boards stay hidden from you until you have played them."
          : hidden
            ? `Hiding ${plural(hidden, "board")} that ${yetTo(session)}.`
            : "Nothing is hidden from you now."}
      </p>
    </section>
  );
}

export function Veiled({ session }: Props) {
  const hidden = hiddenBoards(session).length;
  return hidden ? (
    <p class="notice">
      This leaves out the {plural(hidden, "board")} that {yetTo(session)}.
    </p>
  ) : null;
}
