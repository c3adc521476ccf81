/** Shows the USB sticks that are in the box, and whether each is safe to remove. */
import { Usb } from "lucide-preact";
import { type Api, post } from "../../shared/api";
import { tRich, tRichPlural } from "../../shared/language/rich";
import { t, tContext } from "../../shared/language/translate";
import { listed } from "../../shared/words";
import { ActionButton } from "../core/Controls";
import { Subheading } from "../core/Heading";
import { useSaved } from "../core/live";
import { Progress } from "../core/Progress";
import { withSemicolons } from "../core/wording/punctuation";
import { Empty } from "../core/States";
import { dateAndTime } from "../core/wording/times";
import { href } from "../core/route";
import type { Hardware } from "../box/context";
import { NamedSticks } from "./NamedSticks";
import { StickFolders, LeftOffStick, writeStick } from "./StickContents";

type Visit = Api["WriteAttempt"];

const STATES: Record<Api["StickState"], [brief: string, advice: string]> = {
  writing: [tContext("USB stick", "Writing"), t("Leave the stick in.")],
  safe: [t("Safe to remove"), ""],
  full: [t("The stick is full"), t("Make room on it, or use another.")],
  read_only: [
    t("The stick cannot be written to"),
    t(
      "If it has a lock switch, slide it. If not, plug it into a computer and eject it properly, or use another.",
    ),
  ],
  unformatted: [
    t("The stick is not formatted"),
    t("Format it on a computer as FAT32 or exFAT, or use another."),
  ],
  in_the_way: [
    t("Something on the stick is already called Trickbox"),
    t("Rename that, or use another stick."),
  ],
  pulled_out: [
    t("The stick came out too soon"),
    t("Put it in again, and wait for a steady light."),
  ],
  failed: [t("The stick did not work"), t("Put it in again, or use another.")],
};

/** Each failure as it is said of the last stick, after the time at which it was put in. */
const LAST_FAILURES: Record<Api["StickState"], string | null> = {
  writing: null,
  safe: null,
  full: tContext("last USB stick", "it is full"),
  read_only: tContext("last USB stick", "it cannot be written to"),
  unformatted: tContext("last USB stick", "it is not formatted"),
  in_the_way: tContext("last USB stick", "something on the stick is already called Trickbox"),
  pulled_out: tContext("last USB stick", "it came out too soon"),
  failed: tContext("last USB stick", "it did not work"),
};

export const stickFailed = ({ state }: Visit) => state !== "safe" && state !== "writing";

export function StickNotice({ visit }: { visit: Visit }) {
  const [brief, advice] = STATES[visit.state];
  const look = visit.state === "safe" ? "good" : stickFailed(visit) ? "bad" : "";
  return (
    <p class={`notice ${look}`} role="status">
      <b>{brief}.</b> {advice} {stickFailed(visit) && t("The results are safe in the box.")}
    </p>
  );
}

export function PulledOutNotice() {
  const saved = useSaved();
  const [brief, advice] = STATES.pulled_out;
  return (
    <div class="notice bad stack">
      <p>
        <b>{brief}.</b> {advice} {t("The results are safe in the box.")}
      </p>
      <div class="buttons">
        <ActionButton run={() => post("/console/box/pulled-out-seen").then(() => saved())}>
          {t("Dismiss")}
        </ActionButton>
      </div>
    </div>
  );
}

export function Sticks({ hardware }: { hardware: Hardware }) {
  const { sticks, pulled_out, last_stick } = hardware;
  return (
    <div class="columns">
      <div class="stack">
        {pulled_out && <PulledOutNotice />}
        {sticks.map((stick) => (
          <StickCard key={stick.id} stick={stick} />
        ))}
        {!sticks.length && (
          <>
            <Empty icon={Usb} title={t("No stick is in the box")}>
              {t(
                "Put in any USB stick, and wait for a steady light. It gets whichever of the latest ten sessions it lacks, and any that have not been collected.",
              )}
            </Empty>
            {last_stick && (
              <p class="quiet">
                {/* Translators: {outcome} is such as "Tue 3 Mar 2026, 21:15; it is full". */}
                {t("The last stick: {outcome}.", { outcome: lastStickInWords(last_stick) })}
              </p>
            )}
          </>
        )}
      </div>
      <div class="stack">
        <NamedSticks hardware={hardware} />
      </div>
    </div>
  );
}

export function lastStickInWords(visit: Visit): string {
  const done = visit.not_written.length
    ? tContext("last USB stick", "given no results")
    : tContext("last USB stick", "written");
  return withSemicolons([dateAndTime(visit.when), LAST_FAILURES[visit.state] ?? done]);
}

function StickCard({ stick }: { stick: Api["StickView"] }) {
  const { visit, clubs, scorers, backups } = stick;
  const saved = useSaved();
  const again = () => writeStick({ stick: stick.id, private: false }).then(() => saved());
  return (
    <section class="card stack">
      <Subheading>
        {visit.label || t("USB stick")}{" "}
        {clubs && <span class="badge">{t("The club’s stick")}</span>}
        {scorers && <span class="badge">{t("A scorer’s stick")}</span>}
      </Subheading>
      <StickNotice visit={visit} />
      {visit.state === "writing" && <Progress doing={t("Copying the files")} />}
      {visit.state === "safe" && <WrittenFiles stick={stick} />}
      {backups > 0 && !clubs && (
        <p>
          {tRich("It holds a backup, which has not been touched. <link>See what is in it</link>", {
            link: (text) => <a href={href("box", "backups")}>{text}</a>,
          })}
        </p>
      )}
      {visit.state !== "writing" && !visit.not_written.length && (
        <div class="buttons">
          <ActionButton primary={stickFailed(visit)} run={again}>
            {t("Write it again")}
          </ActionButton>
        </div>
      )}
    </section>
  );
}

function WrittenFiles({ stick }: { stick: Api["StickView"] }) {
  const { folders, withheld, not_written, backup, no_backup_because } = stick.visit;
  const isEmpty = !backup && !folders.length && !withheld.length && !not_written.length;
  return (
    <>
      {no_backup_because && (
        <p class="notice bad">
          <b>{t("It has no new backup.")}</b> {no_backup_because}
        </p>
      )}
      {withheld.length > 0 && (
        <p class="notice">
          {/* Translators: {sessions} lists their titles. */}
          {tRichPlural(
            "<b>{sessions} is not on it</b>, because results are still missing. Finish the session, or write it from its Finish page.",
            "<b>{sessions} are not on it</b>, because results are still missing. Finish each session, or write it from its Finish page.",
            withheld.length,
            { sessions: listed(withheld) },
          )}
        </p>
      )}
      <LeftOffStick stick={stick} everything />
      <StickFolders visit={stick.visit} />
      {isEmpty && <p>{t("There are no results to put on it yet.")}</p>}
    </>
  );
}
