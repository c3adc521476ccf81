/** Shows who changed what in a session, and lets the director undo a change. */
import { useState } from "preact/hooks";
import { ProblemNotice } from "../../shared/Form";
import { ActionButton, Checkbox, Select } from "../core/Controls";
import { Heading } from "../core/Heading";
import { useLive, useSaved } from "../core/live";
import { dateAndTime } from "../core/times";
import { navigate } from "../core/route";
import { BeforeAndAfter } from "./BeforeAndAfter";
import type { SessionProps } from "../sessions/currentSession";

const PAGE_SIZE = 40;

export function History({ session, board }: SessionProps & { board?: number }) {
  const saved = useSaved();
  const [everything, setEverything] = useState(false);
  const [most, setMost] = useState(PAGE_SIZE);
  const { value: history, problem } = useLive(
    session.api.url("/history", { board, everything, most }),
  );
  const undo = (id: string) =>
    session.api.post("/undo", { id }).then(() => saved({ text: "Undone." }));
  return (
    <div class="medium stack">
      <Heading back={[session.link("room"), "Room"]}>History</Heading>
      <Select
        label="Show"
        options={[undefined, ...session.boards.map((each) => each.board)]}
        value={board}
        onChoose={(each) =>
          navigate(each ? session.link("history", each) : session.link("history"))
        }
        show={(each) => (each ? `Board ${each}` : "The whole session")}
      />
      {!board && (
        <Checkbox
          label="Include the tables’ own entries"
          on={everything}
          onChange={setEverything}
        />
      )}
      <ProblemNotice problem={problem} />
      {history?.entries.map(({ id, who, why, time, changes, undoable }) => (
        <article key={id} class="card stack happened">
          <div class="spread">
            <p>
              <b>{why}</b>
              <small class="quiet">
                {who} · {dateAndTime(time)}
              </small>
            </p>
            {undoable && (
              <div>
                <ActionButton run={() => undo(id)}>Undo</ActionButton>
              </div>
            )}
          </div>
          {changes.length > 0 && <BeforeAndAfter changes={changes} />}
        </article>
      ))}
      {history && !history.entries.length && <p class="card">Nothing has been recorded yet.</p>}
      {history?.more && (
        <button onClick={() => setMost(most + PAGE_SIZE)}>Show earlier changes</button>
      )}
    </div>
  );
}
