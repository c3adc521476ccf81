/** Says how many entrants an event has, and lets the director change that before play. */
import { Form } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { plural } from "../../shared/words";
import { useDraft } from "../core/drafts";
import { useSaved } from "../core/live";
import type { ContestProps } from "./contestActions";
import { ContestSize } from "./ContestSize";

export function ChangeContestSize({ session, contest }: ContestProps) {
  const saved = useSaved();
  const [entrants, setEntrants] = useDraft(`in place of ${contest.entrants}`, contest.entrants);
  const attempt = useAttempt();
  const { noun, entrantCount } = session.kind;
  if (!entrantCount) return null;
  const submit = () => session.api.post("/contest/size", { entrants }).then(() => saved());
  return (
    <details class="card">
      <summary>
        <b>{plural(contest.entrants, noun)}</b>
        <u>Change the number of {noun}s</u>
      </summary>
      <Form minor attempt={attempt} submit={submit} buttons={<button>Change it</button>}>
        <ContestSize noun={noun} limits={entrantCount} value={entrants} set={setEntrants} />
      </Form>
    </details>
  );
}
