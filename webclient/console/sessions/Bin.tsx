/** Lists the sessions in the bin, restores one, and removes them for good after a backup. */
import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { type Api, apiUrl, post, postSlowly } from "../../shared/api";
import { Form } from "../../shared/Form";
import { tRich } from "../../shared/language/rich";
import { t, tContext, tPlural } from "../../shared/language/translate";
import { fullDate } from "../../shared/language/dates";
import { useAttempt } from "../../shared/requests";
import { ActionButton, Cancel, Checkbox } from "../core/Controls";
import { type Column, DataTable } from "../core/DataTable";
import { Heading, Subheading } from "../core/Heading";
import { Fetch, useLive, useSaved } from "../core/live";
import { sessionTitle } from "../core/wording/phrases";
import { href, navigate, useRoute } from "../core/route";
import { Progress } from "../core/Progress";
import { dayAndDate } from "../core/wording/dayAndDate";
import { Empty } from "../core/States";
import { dateAndTime } from "../core/wording/times";
import { Why } from "../core/Why";

type Binned = Api["SessionListing"];

interface Props {
  sessions: Binned[];
}

export function Bin() {
  const emptying = useRoute()[1] === "empty";
  return (
    <div class="medium stack">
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
      text: `${t("Restored.")} ${remark}`,
      undo: () => post("/console/sessions/{session}/remove", null, { session: id }),
    });
  };
  const title = ({ details }: Binned) => sessionTitle(details);
  const columns: Column<Binned>[] = [
    { title: t("Session"), cell: title, sortBy: title },
    {
      title: t("Date"),
      cell: ({ details }) => dayAndDate(details.date),
      sortBy: ({ details }) => details.date,
      greatestFirst: true,
      wide: true,
    },
    {
      title: t("Action"),
      cell: ({ id }) => <ActionButton run={() => restore(id)}>{t("Restore")}</ActionButton>,
      number: true,
    },
  ];
  return (
    <>
      <Heading
        about={sessions.length > 0 && t("These count for nothing until they are restored.")}
        actions={
          sessions.length > 0 && (
            <a class="button danger" href={href("bin", "empty")}>
              {t("Empty the bin")}
            </a>
          )
        }
      >
        {t("The bin")}
      </Heading>
      {sessions.length ? (
        <DataTable
          label={t("Sessions in the bin")}
          rows={sessions}
          columns={columns}
          rowKey={({ id }) => id}
          summary={({ details }) => dayAndDate(details.date)}
        />
      ) : (
        <Empty icon={Trash2} title={tContext("the bin", "It is empty")}>
          {t(
            "A session that you move to the bin, from its Details, waits here until you restore it or empty the bin.",
          )}
        </Empty>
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
      <Subheading>{t("Removed for good")}</Subheading>
      <div class="list">
        {kept.map(({ id, about, sessions_removed }) => (
          <a key={id} href={href("box", "backups", encodeURIComponent(id))}>
            <span>
              <b>{t("Backup of {time}", { time: dateAndTime(about.made) })}</b>
              <span class="quiet">
                {tPlural(
                  "Still holds {count} removed session",
                  "Still holds {count} removed sessions",
                  sessions_removed,
                )}
              </span>
            </span>
          </a>
        ))}
      </div>
      <Why question={t("Can I get one back?")} manual="backups.html">
        <p>
          {t(
            "Restoring a backup takes the whole club back to that moment. Each is kept until the third restore, update or emptying of the bin after it.",
          )}
        </p>
      </Why>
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
    const done = tPlural(
      "Backed up, and removed {count} session.",
      "Backed up, and removed {count} sessions.",
      removed,
    );
    const lacking = damaged.map((title) =>
      t("The backup lacks {title}, which was damaged.", { title }),
    );
    saved({ text: [done, ...lacking].join(" ") });
    navigate(href("bin"));
  };
  const remove = (
    <>
      <button class="primary danger" disabled={!chosen.length || attempt.busy}>
        {tPlural(
          "Back up, and remove {count} session",
          "Back up, and remove {count} sessions",
          chosen.length,
        )}
      </button>
      <Cancel to={href("bin")} />
    </>
  );
  return (
    <>
      <Heading back={[href("bin"), t("The bin")]}>{t("Empty the bin")}</Heading>
      <Form attempt={attempt} submit={submit} buttons={remove}>
        <fieldset>
          <legend>{t("Remove for good")}</legend>
          {sessions.map(({ id, details }) => (
            <Checkbox
              key={id}
              label={sessionTitle(details)}
              hint={fullDate(details.date)}
              on={ticked.includes(id)}
              onChange={(on) => setTicked(on ? [...ticked, id] : ticked.filter((e) => e !== id))}
            />
          ))}
        </fieldset>
        <p class="notice">
          {tRich(
            "<b>This cannot be undone</b>, except by restoring a backup. Trickbox makes one first, and removes nothing unless it can read it back. To keep a copy of your own, <link>download a backup</link> before you go on.",
            { link: (text) => <a href={href("box", "backups")}>{text}</a> },
          )}
        </p>
        {attempt.busy && <Progress doing={t("Backing up")} />}
      </Form>
    </>
  );
}
