/** Shows who changed what in a session, and lets the director undo a change. */
import { History as HistoryIcon } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { t, tContext } from "../../shared/language/translate";
import { ActionButton, Checkbox, Select } from "../core/Controls";
import { type Column, DataTable } from "../core/DataTable";
import { Heading } from "../core/Heading";
import { useLive, useSaved } from "../core/live";
import { navigate } from "../core/route";
import { Empty, Failed, Loading } from "../core/States";
import { dateAndTime } from "../core/wording/times";
import type { SessionProps } from "../sessions/currentSession";
import { BeforeAndAfter } from "./BeforeAndAfter";

const PAGE_SIZE = 40;

type Entry = Api["HistoryEntry"];

export function History({ session, board }: SessionProps & { board?: number }) {
  const [everything, setEverything] = useState(false);
  const [most, setMost] = useState(PAGE_SIZE);
  const {
    value: history,
    problem,
    reload,
  } = useLive(session.api.url("/history", { board, everything, most }));
  return (
    <div class="stack history">
      <Heading back={[session.link("room"), t("Room")]}>{t("History")}</Heading>
      <div class="history-filters">
        <Select
          label={t("Show")}
          options={[undefined, ...session.boards.map((each) => each.board)]}
          value={board}
          onChoose={(each) =>
            navigate(each ? session.link("history", each) : session.link("history"))
          }
          show={(each) => (each ? t("Board {board}", { board: each }) : t("The whole session"))}
        />
        {!board && (
          <Checkbox
            label={t("Include the tables’ own entries")}
            on={everything}
            onChange={setEverything}
          />
        )}
      </div>
      {problem ? (
        <Failed problem={problem} retry={reload} />
      ) : history ? (
        <Changes session={session} entries={history.entries} />
      ) : (
        <Loading />
      )}
      {history?.more && (
        <div class="buttons">
          <button onClick={() => setMost(most + PAGE_SIZE)}>{t("Show earlier changes")}</button>
        </div>
      )}
    </div>
  );
}

function Changes({ session, entries }: SessionProps & { entries: Entry[] }) {
  const saved = useSaved();
  if (!entries.length)
    return <Empty icon={HistoryIcon} title={t("Nothing has been recorded yet")} />;
  const undo = (id: string) =>
    session.api.post("/undo", { id }).then(() => saved({ text: t("Undone.") }));
  const columns: Column<Entry>[] = [
    {
      title: tContext("something that was changed", "Change"),
      cell: ({ why, changes }) => (
        <>
          {why}
          {changes.length > 0 && <BeforeAndAfter changes={changes} />}
        </>
      ),
    },
    { title: t("Who"), cell: ({ who }) => who, wide: true },
    { title: t("When"), cell: ({ time }) => dateAndTime(time), wide: true },
    {
      title: t("Action"),
      number: true,
      cell: ({ id, undoable, undoable_as_correction }) =>
        (undoable || undoable_as_correction) && (
          <ActionButton run={() => undo(id)}>{t("Undo")}</ActionButton>
        ),
    },
  ];
  return (
    <DataTable
      label={t("Changes")}
      rows={entries}
      columns={columns}
      rowKey={({ id }) => id}
      summary={({ who, time }) => `${who} · ${dateAndTime(time)}`}
    />
  );
}
