/** Shows what a backup holds and what would be lost, and restores it. */
import { ArchiveRestore, ArchiveX } from "lucide-preact";
import { useState } from "preact/hooks";
import { type Api, apiUrl, get, postSlowly, Problem } from "../../shared/api";
import { Form } from "../../shared/Form";
import { longDate } from "../../shared/Rankings";
import { useAttempt } from "../../shared/requests";
import { plural } from "../../shared/words";
import { Cancel, Checkbox } from "../core/Controls";
import { Heading } from "../core/Heading";
import { Fetch, useLive, useSaved } from "../core/live";
import { ServerProgress } from "../core/Progress";
import { href, navigate } from "../core/route";
import { Empty } from "../core/States";
import { Task, Tasks } from "../core/Tasks";
import { dateAndTime } from "../core/times";

const LIST = href("box", "backups");
export const RESTORE_PROGRESS = apiUrl("/console/backups/progress");
export const restoreLink = (id: string) => href("box", "backups", encodeURIComponent(id));

export function Restore({ id }: { id: string }) {
  return (
    <>
      <Heading back={[LIST, "Backups"]}>Restore this backup?</Heading>
      <Fetch url={apiUrl("/console/backups")}>
        {(offers) => {
          const offer = offers.find((each) => each.id === id);
          return offer ? (
            <RestoreForm {...offer} />
          ) : (
            <Empty icon={ArchiveX} title="That backup is no longer there" />
          );
        }}
      </Fetch>
    </>
  );
}

/** Returns a function that puts back what a restore has just replaced, if that can be found. */
async function undoOfRestore() {
  const offers = await get(apiUrl("/console/backups")).catch(() => []);
  const id = offers.find(({ place }) => place === "replaced")?.id; // The newest is first.
  if (!id) return undefined;
  return async () => {
    navigate(LIST); // That page shows the progress.
    if ((await postSlowly("/console/backups/namesakes", { id })).length) {
      navigate(restoreLink(id));
      throw new Problem("There is a question to answer first. Choose Restore it, on this page.");
    }
    await postSlowly("/console/backups/restore", { id });
  };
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
    saved({
      text: "The backup is restored. Phones send any later results by themselves.",
      undo: await undoOfRestore(),
    });
    location.replace(href()); // Back must not offer to restore it again.
  };
  const buttons = (
    <>
      <button class="danger primary">
        <ArchiveRestore /> Restore it
      </button>
      {!attempt.busy && <Cancel to={LIST} />}
    </>
  );
  return (
    <Form attempt={attempt} submit={submit} buttons={buttons}>
      {attempt.busy && <ServerProgress url={RESTORE_PROGRESS} otherwise={{ doing: "Restoring" }} />}
      {namesakes && <Namesakes {...{ namesakes, different, setDifferent }} />}
      <Tasks title="What will happen">
        <Task kind="urgent">
          <b>All the sessions, members and settings here are replaced</b> by those of{" "}
          {dateAndTime(about.made)}.
        </Task>
        {fewer_entries > 0 && (
          <Task kind="urgent">
            <b>At least {plural(fewer_entries, "result")} will go</b>, counting corrections. Those
            that a phone or tablet still holds will come back by themselves.
          </Task>
        )}
        {later.length > 0 && (
          <Task kind="urgent">
            {later.length === 1 ? "One later session is" : `${later.length} later sessions are`} not
            in this backup.
          </Task>
        )}
        <Task kind="done">
          You can undo it, since what is replaced is kept as a backup. The PIN and passwords stay,
          and so does every wish to be anonymous or erased.
        </Task>
      </Tasks>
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
    </Form>
  );
}

interface NamesakesProps {
  namesakes: Api["Namesake"][];
  different: string[];
  setDifferent: (ids: string[]) => void;
}

function Namesakes({ namesakes, different, setDifferent }: NamesakesProps) {
  return (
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
  );
}
