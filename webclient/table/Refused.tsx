/** An entry that was not scored. It stays on the phone until somebody has read why. */
import { OutcomeMark } from "../shared/Contract";
import { words } from "../shared/words";
import { Page } from "./Page";
import { type Refusal, refusals } from "./sync";

export function Refused({ refusal }: { refusal: Refusal }) {
  const { key, message, entry, withDirector } = refusal;
  const dismiss = () => refusals.update((all) => all.filter((each) => each.key !== key));
  return (
    <Page title={words.callDirector} foot={<button onClick={dismiss}>{words.ok}</button>}>
      <p class="notice bad" role="alert">
        {message}
      </p>
      {!withDirector && (
        <details class="card">
          <summary>{words.showEntry}</summary>
          {words.table(entry.table)}, {words.round(entry.round)}, {words.board(entry.board)}:{" "}
          <OutcomeMark outcome={entry.outcome} />
        </details>
      )}
    </Page>
  );
}
