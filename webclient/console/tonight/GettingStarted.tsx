/** Shows a new club a short checklist, until it is all done or a few sessions have been played. */
import { FolderInput } from "lucide-preact";
import { apiUrl } from "../../shared/api";
import { useBox } from "../box/context";
import { useLive } from "../core/live";
import { href } from "../core/route";
import { Task, Tasks } from "../core/Tasks";

type Step = [done: boolean, to: string, step: string, why: string];

/** `offersImport` is for a club that has run no session: a new box, or the scorer's computer at home. */
export function GettingStarted({ offersImport }: { offersImport: boolean }) {
  const progress = useLive(apiUrl("/console/outstanding")).value?.set_up;
  const box = useBox();
  if (!progress || !box) return null;
  const steps: Step[] = [
    [
      progress.has_members,
      href("members"),
      "Add your members",
      "Players then find their own names.",
    ],
    [
      progress.has_national_id,
      href("settings", "club"),
      "Give the club’s number",
      "Your national body needs it.",
    ],
    [
      progress.has_kind_of_night,
      href("settings", "nights"),
      "Describe a regular night",
      "It then starts in three taps.",
    ],
    [
      progress.has_bridgewebs_code,
      href("settings", "uploads"),
      "Give your Bridgewebs code",
      "Skip this if you have none.",
    ],
    box.hardware
      ? [
          progress.has_clubs_stick,
          href("box", "stick"),
          "Name the club’s stick",
          "It keeps a backup.",
        ]
      : [
          progress.has_downloaded_backup,
          href("box", "backups"),
          "Keep a backup elsewhere",
          "A computer can fail.",
        ],
  ];
  const showsSteps = progress.is_new_club && steps.some(([done]) => !done);
  if (!showsSteps && !offersImport) return null;
  return (
    <Tasks title="Getting started">
      {showsSteps &&
        steps.map(([done, to, step, why]) => (
          <Task key={to} kind={done ? "done" : "todo"}>
            {done ? (
              <span class="quiet">
                {step} <span class="unseen">(done)</span>
              </span>
            ) : (
              <>
                <a href={to}>{step}</a> <small class="quiet step-reason">{why}</small>
              </>
            )}
          </Task>
        ))}
      {offersImport && (
        <Task kind="info" icon={FolderInput}>
          <a href={href("import")}>Import sessions</a>{" "}
          <small class="quiet step-reason">
            {box.hardware
              ? "Has the club kept its results in KBS or another program?"
              : "Correcting a session from the club’s stick, or moving in from KBS or another program?"}
          </small>
        </Task>
      )}
    </Tasks>
  );
}
