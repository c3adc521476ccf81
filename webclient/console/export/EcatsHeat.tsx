/** Lets the director release a heat of an ECATS simultaneous pairs, once ECATS has published it. */
import { ActionButton } from "../core/Controls";
import { useSaved } from "../core/live";
import type { SessionProps } from "../sessions/currentSession";

export function EcatsHeat({ session }: SessionProps) {
  const saved = useSaved();
  const { heat, withheld, boards } = session.hands;
  if (heat === null) return null;
  const withhold = (to: boolean) => session.api.post("/deals/withhold", { withheld: to });
  const release = async () => {
    await withhold(false);
    saved({ text: "The heat is released.", undo: () => withhold(true) });
  };
  const boardsShownBy = boards.length > 0 ? "travellers and deals" : "travellers";
  return withheld ? (
    <div class="notice stack">
      <p>
        <b>The {boardsShownBy} must wait for ECATS.</b> Other clubs may still be playing these
        boards, so an upload now sends only the ranking and the competitions.
      </p>
      <p>Release the heat once the ECATS website shows the frequencies of session {heat}.</p>
      <p>
        {boards.length > 0 &&
          "Releasing it opens the deals to players’ phones, the files and the reports. "}
        Your next upload will then put the {boardsShownBy} on Bridgewebs, where anybody can read
        them.
      </p>
      <div class="buttons">
        <ActionButton run={release}>Release the heat</ActionButton>
      </div>
    </div>
  ) : (
    <div class="spread">
      <p>This ECATS heat is released.</p>
      <div>
        <ActionButton run={() => withhold(true).then(() => saved())}>
          Hold it back again
        </ActionButton>
      </div>
    </div>
  );
}
