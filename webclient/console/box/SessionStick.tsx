/** One session's way onto a stick. */
import { post } from "../../shared/api";
import { Action } from "../Controls";
import { useSaved } from "../live";
import type { Props } from "../session/shown";
import { BOX, useBox } from "./context";
import { PowerOff } from "./Health";
import { StickNotice } from "./Sticks";

export function SessionStick({ session: { id, closed, tonight } }: Props) {
  const saved = useSaved();
  const hardware = useBox()?.hardware;
  if (!hardware || (!closed && !hardware.sticks.length)) return null;
  const write = () => post(`${BOX}/write-stick`, { session: id }).then(() => saved());
  return (
    <section class="card stack">
      <h2>USB stick</h2>
      {!hardware.sticks.length && (
        <p>
          Put a stick in the box, and wait for a steady light.{" "}
          {!tonight && "Then write this session to it from here."}
        </p>
      )}
      {hardware.sticks.map(({ id, visit }) => (
        <div key={id} class="stack">
          <StickNotice visit={visit} />
          {visit.state === "safe" && (
            <ul class="notes">
              {visit.folders.map((folder) => (
                <li key={folder}>{folder}</li>
              ))}
              {visit.withheld.map((title) => (
                <li key={title}>
                  <b>Not on it:</b> {title}, which is unfinished
                </li>
              ))}
            </ul>
          )}
        </div>
      ))}
      <div class="buttons">
        {hardware.sticks.length > 0 && (
          <Action run={write}>
            {closed ? "Write this session to the stick" : "Write the results so far to the stick"}
          </Action>
        )}
        {closed && tonight && <PowerOff />}
      </div>
    </section>
  );
}
