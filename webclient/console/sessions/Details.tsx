/** Edits a session's details, and lets the director move the session to the bin. */
import { useState } from "preact/hooks";
import { ActionButton } from "../core/Controls";
import { Heading } from "../core/Heading";
import { DETAIL_WORDS, DetailFields, detailsFrom, type TypedDetails } from "./DetailFields";
import { type ConflictChoices, EditForm } from "../editing/EditForm";
import { useSaved } from "../core/live";
import { MoneyInBinNotice } from "../money/TakingsTotals";
import { navigate, href } from "../core/route";
import { SessionNight } from "../nights/SessionNight";
import type { SessionProps } from "./currentSession";

export function Details({ session }: SessionProps) {
  const saved = useSaved();
  const { details, link, closed } = session;
  const [typed, setTyped] = useState<TypedDetails>({
    ...details,
    ecats_session: String(details.ecats_session ?? ""),
  });
  const submit = async (choices: ConflictChoices) => {
    await session.api.post("/details", choices.addedTo(detailsFrom(typed)));
    saved({ text: "Details saved." });
    navigate(link(closed ? "finish" : "room"));
  };
  const remove = async () => {
    await session.api.post("/remove");
    navigate(href("sessions"));
    saved({ text: "The session is in the bin.", undo: () => session.api.post("/restore") });
  };
  return (
    <div class="narrow stack">
      <Heading>The session’s details</Heading>
      <EditForm
        words={DETAIL_WORDS}
        submit={submit}
        buttons={<button class="primary">Save</button>}
      >
        <DetailFields value={typed} set={setTyped} />
      </EditForm>
      <SessionNight session={session} />
      <section class="card stack">
        <p>
          A session in the bin counts for nothing. You can restore it at any time, from the list of
          sessions.
        </p>
        <MoneyInBinNotice session={session} />
        <div class="buttons">
          <ActionButton run={remove}>Move this session to the bin</ActionButton>
        </div>
      </section>
    </div>
  );
}
