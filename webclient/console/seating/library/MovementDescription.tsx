/** The parts of a movement's description, which several screens show. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { post } from "../../../shared/api";
import { words } from "../../../shared/words";
import { Check } from "../../core/Controls";
import { useSaved } from "../../core/live";
import { type Detail, LIBRARY } from "./chosenMovement";

export function Notes({ notes }: { notes: string[] }) {
  return (
    <ul class="notes">
      {notes.map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
}

export function Points({ reasons = [], drawbacks }: { reasons?: string[]; drawbacks: string[] }) {
  return (
    <ul class="points">
      {reasons.map((each) => (
        <li key={each} class="for">
          <span class="unseen">For: </span>
          {each}
        </li>
      ))}
      {drawbacks.map((each) => (
        <li key={each} class="against">
          <span class="unseen">Against: </span>
          {each}
        </li>
      ))}
    </ul>
  );
}

/** Its content is made only when it is opened. */
export function Folded({ title, children }: { title: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details class="folded" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <u>{title}</u>
      </summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}

export function Instructions({ detail }: { detail: Detail }) {
  return (
    <>
      <h3>Set out</h3>
      <Notes notes={detail.setting_out} />
      <h3>Announce</h3>
      <Notes notes={detail.announcements} />
    </>
  );
}

export function Travellers({ detail }: { detail: Detail }) {
  return (
    <Folded title="Who plays each board">
      <p class="quiet">If these match the travellers or cards that you own, you can use those.</p>
      <div class="travellers">
        {detail.travellers.map(({ boards, lines }) => (
          <table key={boards[0]}>
            <caption>{words.boards(boards)}</caption>
            <thead>
              <tr>
                <th>N–S</th>
                <th>E–W</th>
                <th>Round</th>
                <th>Table</th>
              </tr>
            </thead>
            <tbody>
              {lines.map(({ ns, ew, round, table }) => (
                <tr key={ns}>
                  <th>{ns}</th>
                  <th>{ew}</th>
                  <td>{round}</td>
                  <td>{table}</td>
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </div>
    </Folded>
  );
}

export function Favourite({ detail }: { detail: Detail }) {
  const saved = useSaved();
  const [wanted, setWanted] = useState<boolean>();
  const mark = (on: boolean) => {
    setWanted(on);
    post(`${LIBRARY}/favourite`, { key: detail.key, on }).then(
      () => saved(),
      () => setWanted(undefined),
    );
  };
  return (
    <Check
      label="A club favourite: offer it first"
      on={wanted ?? detail.favourite}
      onChange={mark}
    />
  );
}
