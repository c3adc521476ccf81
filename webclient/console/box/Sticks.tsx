/** The USB sticks that are in the box. */
import { type Api, post } from "../../shared/api";
import { listed } from "../../shared/words";
import { Action } from "../Controls";
import { useSaved } from "../live";
import { moment } from "../times";
import { href } from "../route";
import { BOX, type Hardware } from "./context";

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
            Put in any USB stick, and wait for a steady light. It gets the files of the latest
            finished session, and of any that have not been collected.
          </p>
          {last_stick && <p class="quiet">The last stick: {lastStick(last_stick)}.</p>}
        </section>
      )}
      <ClubStick hardware={hardware} />
    </>
  );
}

export function lastStick(visit: Visit): string {
  const outcome = isTrouble(visit) ? STATES[visit.state][0].replace("The stick", "it") : "written";
  return `${moment(visit.when)}; ${outcome.replace(/^S/, "s")}`;
}

function Stick({ stick: { visit, clubs, backups } }: { stick: Api["StickView"] }) {
  const saved = useSaved();
  const again = () => post(`${BOX}/write-stick`, {}).then(() => saved());
  return (
    <section class="card stack">
      <h2>
        {visit.label || "USB stick"} {clubs && <span class="badge">The club’s stick</span>}
      </h2>
      <StickNotice visit={visit} />
      {visit.state === "safe" && <Written visit={visit} />}
      {backups > 0 && !clubs && (
        <p>
          It holds a backup, which has not been touched.{" "}
          <a href={href("box", "backups")}>See what is in it</a>
        </p>
      )}
      {visit.state !== "writing" && <Action run={again}>Write it again</Action>}
    </section>
  );
}

function Written({ visit: { folders, withheld, backup, no_backup_because } }: { visit: Visit }) {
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
      {folders.length > 0 || backup ? (
        <div>
          <p>In its Trickbox folder:</p>
          <ul class="notes">
            {folders.map((folder) => (
              <li key={folder}>{folder}</li>
            ))}
            {backup && <li>A full backup</li>}
          </ul>
        </div>
      ) : (
        !withheld.length && <p>There are no results to put on it yet.</p>
      )}
    </>
  );
}

function ClubStick({ hardware: { sticks, has_club_stick } }: { hardware: Hardware }) {
  const saved = useSaved();
  const mark = (stick: string | null, text?: string) =>
    post(`${BOX}/club-stick`, { stick }).then(() => saved(text ? { text } : undefined));
  const others = sticks.filter((each) => !each.clubs && each.visit.state === "safe");
  return (
    <section class="card stack">
      <h2>The club’s stick</h2>
      <p>
        One stick can also get a full backup, renewed after every round while it is in. That holds
        members’ details and boards still in play, so only directors should handle it.
      </p>
      {!has_club_stick && (
        <p>
          <b>The club has none yet.</b> {!sticks.length && "Put a stick in to choose it."}
        </p>
      )}
      {has_club_stick && others.length > 0 && <p>Choosing another replaces the present one.</p>}
      <div class="buttons">
        {others.map(({ id, visit }) => (
          <Action key={id} primary={!has_club_stick} run={() => mark(id)}>
            Make {visit.label || "this"} the club’s stick
          </Action>
        ))}
        {has_club_stick && (
          <Action run={() => mark(null, "That stick will get no more backups.")}>
            Stop using the club’s stick
          </Action>
        )}
      </div>
    </section>
  );
}
