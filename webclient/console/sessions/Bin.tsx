/** Lists the sessions in the bin, restores one, and removes them for good after a backup. */
import { useState } from "preact/hooks";
import { type Api, apiUrl, post, postSlowly } from "../../shared/api";
import { Form } from "../../shared/Form";
import { longDate } from "../../shared/Rankings";
import { useAttempt } from "../../shared/requests";
import { plural } from "../../shared/words";
import { ActionButton, Checkbox } from "../core/Controls";
import { Heading, Subheading } from "../core/Heading";
import { Fetch, useLive, useSaved } from "../core/live";
import { sessionTitle } from "../core/phrases";
import { href, navigate, useRoute } from "../core/route";
import { dateAndTime } from "../core/times";

interface Props {
  sessions: Api["SessionListing"][];
}

export function Bin() {
  const emptying = useRoute()[1] === "empty";
  return (
    <div class="narrow stack">
      <Fetch url={apiUrl("/console/sessions", { binned: true })}>
        {(sessions) =>
          emptying && sessions.length ? (
            <EmptyBin sessions={sessions} />
          ) : (
            <BinContents sessions={sessions} />
          )
        }
      </Fetch>
    </div>
  );
}

function BinContents({ sessions }: Props) {
  const saved = useSaved();
  const restore = async (id: string) => {
    const { remark } = await post("/console/sessions/{session}/restore", null, { session: id });
    saved({
      text: `Restored. ${remark}`,
      undo: () => post("/console/sessions/{session}/remove", null, { session: id }),
    });
  };
  return (
    <>
      <Heading back={[href("sessions"), "Sessions"]}>The bin</Heading>
      {sessions.map(({ id, details }) => (
        <div key={id} class="card spread">
          <p>
            <b>{sessionTitle(details)}</b>
            <br />
            <span class="quiet">{longDate(details.date)}</span>
          </p>
          <div>
            <ActionButton run={() => restore(id)}>Restore</ActionButton>
          </div>
        </div>
      ))}
      {sessions.length ? (
        <p class="links">
          <a href={href("bin", "empty")}>Empty the bin</a>
        </p>
      ) : (
        <p class="card">It is empty. To remove a session, open it and follow Details.</p>
      )}
      <BackupsOfTheBin />
    </>
  );
}

function BackupsOfTheBin() {
  const kept = useLive(apiUrl("/console/bin/backups")).value;
  if (!kept?.length) return null;
  return (
    <section class="stack">
      <Subheading>Removed for good</Subheading>
      <div class="list">
        {kept.map(({ id, about, sessions_removed }) => (
          <a key={id} href={href("box", "backups", encodeURIComponent(id))}>
            <span>
              <b>Backup of {dateAndTime(about.made)}</b>
              <span class="quiet">Still holds {plural(sessions_removed, "removed session")}</span>
            </span>
          </a>
        ))}
      </div>
      <p class="quiet">
        Restoring a backup takes the whole club back to that moment. Each is kept until the third
        restore, update or emptying of the bin after it.
      </p>
    </section>
  );
}

function EmptyBin({ sessions }: Props) {
  const saved = useSaved();
  const attempt = useAttempt();
  // A session that somebody else bins while this is open is not ticked.
  const [ticked, setTicked] = useState(sessions.map(({ id }) => id));
  const chosen = ticked.filter((id) => sessions.some((each) => each.id === id));
  const submit = async () => {
    const { removed, damaged } = await postSlowly("/console/bin/empty", { sessions: chosen });
    const lacking = damaged.map((title) => ` The backup lacks ${title}, which was damaged.`);
    saved({ text: `Backed up, and removed ${plural(removed, "session")}.${lacking.join("")}` });
    navigate(href("bin"));
  };
  const remove = (
    <button class="primary" disabled={!chosen.length || attempt.busy}>
      {attempt.busy ? "Backing up…" : `Back up, and remove ${plural(chosen.length, "session")}`}
    </button>
  );
  return (
    <>
      <Heading back={[href("bin"), "The bin"]}>Empty the bin</Heading>
      <Form attempt={attempt} submit={submit} buttons={remove}>
        <fieldset>
          <legend>Remove for good</legend>
          {sessions.map(({ id, details }) => (
            <Checkbox
              key={id}
              label={sessionTitle(details)}
              hint={longDate(details.date)}
              on={ticked.includes(id)}
              onChange={(on) => setTicked(on ? [...ticked, id] : ticked.filter((e) => e !== id))}
            />
          ))}
        </fieldset>
        <p class="notice">
          <b>This cannot be undone</b>, except by restoring a backup. Trickbox makes one first, and
          removes nothing unless it can read it back. To keep a copy of your own,{" "}
          <a href={href("box", "backups")}>download a backup</a> before you go on.
        </p>
      </Form>
    </>
  );
}
