/** Shows what a backup holds and what would be lost, and restores it. */
import { ArchiveRestore, ArchiveX } from "lucide-preact";
import { useState } from "preact/hooks";
import { type Api, apiUrl, get, postSlowly, Problem } from "../../shared/api";
import { Form } from "../../shared/Form";
import { tRich, tRichPlural } from "../../shared/language/rich";
import { t, tContext, tPlural } from "../../shared/language/translate";
import { fullDate } from "../../shared/language/dates";
import { useAttempt } from "../../shared/requests";
import { Cancel, Checkbox } from "../core/Controls";
import { Heading } from "../core/Heading";
import { Fetch, useLive, useSaved } from "../core/live";
import { ServerProgress } from "../core/Progress";
import { href, navigate } from "../core/route";
import { Empty } from "../core/States";
import { Task, Tasks } from "../core/Tasks";
import { dateAndTime } from "../core/wording/times";

const LIST = href("box", "backups");
export const RESTORE_PROGRESS = apiUrl("/console/backups/progress");
export const restoreLink = (id: string) => href("box", "backups", encodeURIComponent(id));

export function Restore({ id }: { id: string }) {
  return (
    <>
      <Heading back={[LIST, t("Backups")]}>{t("Restore this backup?")}</Heading>
      <Fetch url={apiUrl("/console/backups")}>
        {(offers) => {
          const offer = offers.find((each) => each.id === id);
          return offer ? (
            <RestoreForm {...offer} />
          ) : (
            <Empty icon={ArchiveX} title={t("That backup is no longer there")} />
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
      throw new Problem(t("There is a question to answer first. Choose Restore it, on this page."));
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
      text: t("The backup is restored. Phones send any later results by themselves."),
      undo: await undoOfRestore(),
    });
    location.replace(href()); // Back must not offer to restore it again.
  };
  const buttons = (
    <>
      <button class="danger primary">
        <ArchiveRestore /> {t("Restore it")}
      </button>
      {!attempt.busy && <Cancel to={LIST} />}
    </>
  );
  return (
    <Form attempt={attempt} submit={submit} buttons={buttons}>
      {attempt.busy && (
        <ServerProgress url={RESTORE_PROGRESS} otherwise={{ doing: t("Restoring") }} />
      )}
      {namesakes && <Namesakes {...{ namesakes, different, setDifferent }} />}
      <Tasks title={t("What will happen")}>
        <Task kind="urgent">
          {tRich(
            "<b>All the sessions, members and settings here are replaced</b> by those of {time}.",
            { time: dateAndTime(about.made) },
          )}
        </Task>
        {fewer_entries > 0 && (
          <Task kind="urgent">
            {tRichPlural(
              "<b>At least {count} result will go</b>, counting corrections. Those that a phone or tablet still holds will come back by themselves.",
              "<b>At least {count} results will go</b>, counting corrections. Those that a phone or tablet still holds will come back by themselves.",
              fewer_entries,
            )}
          </Task>
        )}
        {later.length > 0 && (
          <Task kind="urgent">
            {tPlural(
              "One later session is not in this backup.",
              "{count} later sessions are not in this backup.",
              later.length,
            )}
          </Task>
        )}
        <Task kind="done">
          {t(
            "You can undo it, since what is replaced is kept as a backup. The PIN and passwords stay, and so does every wish to be anonymous or erased.",
          )}
        </Task>
      </Tasks>
      <dl class="card facts">
        <dt>{t("Club")}</dt>
        <dd>{about.club}</dd>
        <dt>{tContext("when a backup was made", "Made")}</dt>
        <dd>
          {dateAndTime(about.made)} ({about.occasion})
        </dd>
        <dt>{t("Members")}</dt>
        <dd>{about.members}</dd>
        <dt>{t("Sessions")}</dt>
        <dd>
          {about.latest_session
            ? // Translators: {sessions} is a number.
              t("{sessions}, the last on {date}", {
                sessions: about.sessions,
                date: fullDate(about.latest_session),
              })
            : about.sessions}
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
        {tRich(
          "<b>Nothing is restored yet.</b> This backup has the name or number of somebody who was erased here. They will be erased from it too, unless you tick to say that it is somebody else.",
        )}
      </p>
      {namesakes.map(({ id, name, national_id }) => (
        <Checkbox
          key={id}
          label={t("{name} is somebody else", {
            name: national_id ? `${name} (${national_id})` : name,
          })}
          on={different.includes(id)}
          onChange={(on) =>
            setDifferent(on ? [...different, id] : different.filter((each) => each !== id))
          }
        />
      ))}
    </div>
  );
}
