/** An entry that was not scored. It stays on the device until somebody has read why. */
import type { Api } from "../../shared/api";
import { OutcomeMark } from "../../shared/Contract";
import { useFetched } from "../../shared/requests";
import { words } from "../../shared/words";
import type { Desk } from "../state/tableState";
import { Page } from "../Page";
import { link, type Refusal, refusals } from "../state/sync";

export function Refused({ refusal, desk }: { refusal: Refusal; desk?: Desk }) {
  const { key, message, entry, withDirector } = refusal;
  const dismiss = () => refusals.update((all) => all.filter((each) => each.key !== key));
  const isDirectors = useFetched<Api["Status"]>("/status").value?.signed_in;
  // On a tablet, other pairs may have sat down since the entry was made.
  const samePlayers =
    link.view?.device?.kind === "player" ||
    (desk && !desk.hasForgotten && desk.round.round === entry.round);
  return (
    <Page title={words.callDirector} foot={<button onClick={dismiss}>{words.ok}</button>}>
      <p class="notice bad" role="alert">
        {message}
      </p>
      {!withDirector &&
        (samePlayers || isDirectors ? (
          <details class="card">
            <summary>{words.showEntry}</summary>
            {words.table(entry.table)}, {words.round(entry.round)}, {words.board(entry.board)}:{" "}
            <OutcomeMark outcome={entry.outcome} />
          </details>
        ) : (
          <a class="button" href="/director">
            {words.signInToSeeEntry}
          </a>
        ))}
    </Page>
  );
}
