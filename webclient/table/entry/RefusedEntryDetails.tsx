/** Shows the director a refused entry that only this device has. */
import { apiUrl } from "../../shared/api";
import { OutcomeMark } from "../../shared/Contract";
import { richLabelled } from "../../shared/language/labels";
import { t } from "../../shared/language/translate";
import { useFetched } from "../../shared/requests";
import { connection, type Refusal } from "../state/sync";
import type { TableState } from "../state/tableState";
import { words } from "../words";

export function RefusedEntryDetails({
  entry,
  state,
}: {
  entry: Refusal["entry"];
  state?: TableState;
}) {
  const directorSignedIn = useFetched(apiUrl("/status")).value?.signed_in;
  // On a tablet, other pairs may have sat down since the entry was made.
  const samePlayers =
    connection.view?.device?.kind === "player" ||
    (state && !state.hasForgottenRound && state.round.round === entry.round);
  return samePlayers || directorSignedIn ? (
    <details class="card">
      <summary>{t("Director: show the entry")}</summary>
      {words.table(entry.table)},{" "}
      {words.round(state?.reachedRound(entry.round)?.name ?? entry.round)},{" "}
      {richLabelled(words.board(entry.board), <OutcomeMark outcome={entry.outcome} />)}
    </details>
  ) : (
    <a class="button" href="/director">
      {t("Director: sign in here, then come back to see the entry")}
    </a>
  );
}
