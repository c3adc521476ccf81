import { useState } from "preact/hooks";
import { post } from "../../shared/api";
import { Action, Heading } from "../core/Controls";
import { DETAIL_WORDS, DetailFields, detailsFrom, type TypedDetails } from "./DetailFields";
import { type Choices, EditForm } from "../editing/EditForm";
import { useSaved } from "../core/live";
import { go, href } from "../core/route";
import type { Props } from "./currentSession";

export function Details({ session }: Props) {
  const saved = useSaved();
  const { details, path, link, closed } = session;
  const [typed, setTyped] = useState<TypedDetails>({
    ...details,
    ecats_session: String(details.ecats_session ?? ""),
  });
  const submit = async (choices: Choices) => {
    await post(`${path}/details`, choices.addedTo(detailsFrom(typed)));
    saved({ text: "Details saved." });
    go(link(closed ? "finish" : "room"));
  };
  const remove = async () => {
    await post(`${path}/remove`);
    go(href("sessions"));
    saved({ text: "The session is in the bin.", undo: () => post(`${path}/restore`) });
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
      <section class="card stack">
        <p>
          A session in the bin counts for nothing. You can restore it at any time, from the list of
          sessions.
        </p>
        <div class="buttons">
          <Action run={remove}>Move this session to the bin</Action>
        </div>
      </section>
    </div>
  );
}
