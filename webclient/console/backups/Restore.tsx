/** Shows what a backup holds and what would be lost, and restores it. */
import { useState } from "preact/hooks";
import { type Api, apiUrl, postSlowly } from "../../shared/api";
import { Form } from "../../shared/Form";
import { longDate } from "../../shared/Rankings";
import { useAttempt } from "../../shared/requests";
import { plural } from "../../shared/words";
import { Checkbox } from "../core/Controls";
import { Heading } from "../core/Heading";
import { Fetch, useLive, useSaved } from "../core/live";
import { dateAndTime } from "../core/times";
import { href } from "../core/route";

export function Restore({ id }: { id: string }) {
  return (
    <>
      <Heading back={[href("box", "backups"), "Backups"]}>Restore this backup?</Heading>
      <Fetch url={apiUrl("/console/backups")}>
        {(offers) => {
          const offer = offers.find((each) => each.id === id);
          return offer ? <RestoreForm {...offer} /> : <p class="card">It is no longer there.</p>;
        }}
      </Fetch>
    </>
  );
}

function RestoreForm({ id, about, fewer_entries }: Api["BackupOffer"]) {
  const saved = useSaved();
  const attempt = useAttempt();
  const here = useLive(apiUrl("/console/sessions")).value ?? [];
  const later = here.filter(({ details }) => details.date > (about.latest_session ?? ""));
  const [namesakes, setNamesakes] = useState<Api["Namesake"][]>();
  const [different, setDifferent] = useState<string[]>([]);
  const submit = async () => {
    if (!namesakes) {
      const found = await postSlowly("/console/backups/namesakes", { id });
      if (found.length) return setNamesakes(found);
    }
    await postSlowly("/console/backups/restore", { id, different });
    saved({ text: "The backup is restored. Phones send any later results by themselves." });
    location.replace(href()); // Back must not offer to restore it again.
  };
  const button = <button class="primary">{attempt.busy ? "Restoring…" : "Restore it"}</button>;
  return (
    <Form attempt={attempt} submit={submit} buttons={button}>
      <dl class="card facts">
        <dt>Club</dt>
        <dd>{about.club}</dd>
        <dt>Made</dt>
        <dd>
          {dateAndTime(about.made)} ({about.occasion})
        </dd>
        <dt>Members</dt>
        <dd>{about.members}</dd>
        <dt>Sessions</dt>
        <dd>
          {about.sessions}
          {about.latest_session && `, the last on ${longDate(about.latest_session)}`}
        </dd>
      </dl>
      {fewer_entries > 0 && (
        <p class="notice bad">
          <b>At least {plural(fewer_entries, "result")} will go</b>, counting corrections, since
          this backup has fewer than are here now. Those that a phone or tablet still holds will
          come back by themselves.
        </p>
      )}
      {later.length > 0 && (
        <p class="notice bad">
          {later.length === 1 ? "One later session is" : `${later.length} later sessions are`} not
          in this backup.
        </p>
      )}
      <p>
        Restoring replaces all the sessions, members and settings here. The PIN and passwords stay
        as they are, and so does every wish to be anonymous or erased. What is replaced is kept as a
        backup, so you can change your mind.
      </p>
      {namesakes && (
        <div class="notice stack" role="alert">
          <p>
            <b>Nothing is restored yet.</b> This backup has the name or number of somebody who was
            erased here. They will be erased from it too, unless you tick to say that it is somebody
            else.
          </p>
          {namesakes.map(({ id, name, national_id }) => (
            <Checkbox
              key={id}
              label={`${name}${national_id && ` (${national_id})`} is somebody else`}
              on={different.includes(id)}
              onChange={(on) =>
                setDifferent(on ? [...different, id] : different.filter((each) => each !== id))
              }
            />
          ))}
        </div>
      )}
    </Form>
  );
}
