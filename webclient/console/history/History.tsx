/** Who changed what. */
import { useState } from "preact/hooks";
import { type Api, post, withQuery } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { Action, Check, Heading, Select } from "../core/Controls";
import { useLive, useSaved } from "../core/live";
import { moment } from "../core/times";
import { go } from "../core/route";
import { Changes } from "./BeforeAndAfter";
import type { Props } from "../sessions/currentSession";

const PAGE = 40;

export function History({ session, board }: Props & { board?: number }) {
  const saved = useSaved();
  const [everything, setEverything] = useState(false);
  const [most, setMost] = useState(PAGE);
  const { value: history, problem } = useLive<Api["History"]>(
    withQuery(`${session.path}/history`, { board, everything, most }),
  );
  const undo = (id: string) =>
    post(`${session.path}/undo`, { id }).then(() => saved({ text: "Undone." }));
  return (
    <div class="medium stack">
      <Heading back={[session.link("room"), "Room"]}>History</Heading>
      <Select
        label="Show"
        options={[undefined, ...session.boards.map((each) => each.board)]}
        value={board}
        onChoose={(each) => go(each ? session.link("history", each) : session.link("history"))}
        show={(each) => (each ? `Board ${each}` : "The whole session")}
      />
      {!board && (
        <Check label="Include the tables’ own entries" on={everything} onChange={setEverything} />
      )}
      <ProblemNotice problem={problem} />
      {history?.entries.map(({ id, who, why, time, changes, undoable }) => (
        <article key={id} class="card stack happened">
          <div class="spread">
            <p>
              <b>{why}</b>
              <small class="quiet">
                {who} · {moment(time)}
              </small>
            </p>
            {undoable && (
              <div>
                <Action run={() => undo(id)}>Undo</Action>
              </div>
            )}
          </div>
          {changes.length > 0 && <Changes changes={changes} />}
        </article>
      ))}
      {history && !history.entries.length && <p class="card">Nothing has been recorded yet.</p>}
      {history?.more && <button onClick={() => setMost(most + PAGE)}>Show earlier changes</button>}
    </div>
  );
}
