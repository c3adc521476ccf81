/** The USB sticks that are in the box. */
import { type Api, post } from "../../shared/api";
import { listed } from "../../shared/words";
import { Action } from "../core/Controls";
import { useSaved } from "../core/live";
import { moment } from "../core/times";
import { href } from "../core/route";
import { BOX, type Hardware } from "../box/context";
import { NamedSticks } from "./NamedSticks";
import { Folders, LeftOut, writeStick } from "./StickContents";

type Visit = Api["Visit"];

const STATES: Record<Api["StickState"], [brief: string, advice: string]> = {
  writing: ["Writing", "Leave the stick in."],
  safe: ["Safe to remove", ""],
  full: ["The stick is full", "Make room on it, or use another."],
  read_only: [
    "The stick cannot be written to",
    "If it has a lock switch, slide it. If not, plug it into a computer and eject it properly, or use another.",
  ],
  unformatted: [
    "The stick is not formatted",
    "Format it on a computer as FAT32 or exFAT, or use another.",
  ],
  in_the_way: [
    "Something on the stick is already called Trickbox",
    "Rename that, or use another stick.",
  ],
  pulled_out: ["The stick came out too soon", "Put it in again, and wait for a steady light."],
  failed: ["The stick did not work", "Put it in again, or use another."],
};

export const isTrouble = ({ state }: Visit) => state !== "safe" && state !== "writing";

export function StickNotice({ visit }: { visit: Visit }) {
  const [brief, advice] = STATES[visit.state];
  const look = visit.state === "safe" ? "good" : isTrouble(visit) ? "bad" : "";
  return (
    <p class={`notice ${look}`} role="status">
      <b>{brief}.</b> {advice} {isTrouble(visit) && "The results are safe in the box."}
    </p>
  );
}

export function PulledOut() {
  const saved = useSaved();
  const [brief, advice] = STATES.pulled_out;
  return (
    <div class="notice bad stack">
      <p>
        <b>{brief}.</b> {advice} The results are safe in the box.
      </p>
      <div class="buttons">
        <Action run={() => post(`${BOX}/pulled-out-seen`).then(() => saved())}>Dismiss</Action>
      </div>
    </div>
  );
}

export function Sticks({ hardware }: { hardware: Hardware }) {
  const { sticks, pulled_out, last_stick } = hardware;
  return (
    <>
      {pulled_out && <PulledOut />}
      {sticks.map((stick) => (
        <Stick key={stick.id} stick={stick} />
      ))}
      {!sticks.length && (
        <section class="card stack">
          <h2>No stick is in the box</h2>
          <p>
            Put in any USB stick, and wait for a steady light. It gets whichever of the latest ten
            sessions it lacks, and any that have not been collected.
          </p>
          {last_stick && <p class="quiet">The last stick: {lastStick(last_stick)}.</p>}
        </section>
      )}
      <NamedSticks hardware={hardware} />
    </>
  );
}

export function lastStick(visit: Visit): string {
  const done = visit.not_written.length ? "given no results" : "written";
  const outcome = isTrouble(visit) ? STATES[visit.state][0].replace("The stick", "it") : done;
  return `${moment(visit.when)}; ${outcome.replace(/^S/, "s")}`;
}

function Stick({ stick }: { stick: Api["StickView"] }) {
  const { visit, clubs, scorers, backups } = stick;
  const saved = useSaved();
  const again = () => writeStick({ stick: stick.id, private: false }).then(() => saved());
  return (
    <section class="card stack">
      <h2>
        {visit.label || "USB stick"} {clubs && <span class="badge">The club’s stick</span>}
        {scorers && <span class="badge">A scorer’s stick</span>}
      </h2>
      <StickNotice visit={visit} />
      {visit.state === "safe" && <Written stick={stick} />}
      {backups > 0 && !clubs && (
        <p>
          It holds a backup, which has not been touched.{" "}
          <a href={href("box", "backups")}>See what is in it</a>
        </p>
      )}
      {visit.state !== "writing" && !visit.not_written.length && (
        <Action run={again}>Write it again</Action>
      )}
    </section>
  );
}

function Written({ stick }: { stick: Api["StickView"] }) {
  const { folders, withheld, not_written, backup, no_backup_because } = stick.visit;
  const isEmpty = !backup && !folders.length && !withheld.length && !not_written.length;
  return (
    <>
      {no_backup_because && (
        <p class="notice bad">
          <b>It has no new backup.</b> {no_backup_because}
        </p>
      )}
      {withheld.length > 0 && (
        <p class="notice">
          <b>{listed(withheld)} is not on it</b>, because results are still missing. Finish the
          session, or write it from its Finish page.
        </p>
      )}
      <LeftOut stick={stick} everything />
      <Folders visit={stick.visit} />
      {isEmpty && <p>There are no results to put on it yet.</p>}
    </>
  );
}
