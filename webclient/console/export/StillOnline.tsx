/** Warns that Bridgewebs has travellers or deals that have been held back since they were sent. */
import type { Api } from "../../shared/api";
import { ActionButton } from "../core/Controls";
import { Task } from "../core/Tasks";

interface Props {
  state: Api["UploadState"];
  dismiss: () => Promise<unknown>;
}

export function StillOnline({ state: { still_online, changed, unsent }, dismiss }: Props) {
  const travellers = still_online.includes("travellers");
  const deals = still_online.includes("deals");
  if (!travellers && !deals) return null;
  const what = travellers
    ? `the travellers${deals ? ", and any deals that went with them" : ""}`
    : "any deals that were uploaded before";
  const onlyDealsLeft = !changed && unsent.owed.length === 0;
  return (
    <Task
      kind="urgent"
      actions={onlyDealsLeft && <ActionButton run={dismiss}>I have deleted them</ActionButton>}
    >
      <p>
        <b>Bridgewebs still has {what}.</b> Holding them back here does not take them off the
        website.
      </p>
      {changed && (
        <p>
          Tap <b>Upload again</b>, to replace the results there with{" "}
          {travellers ? "the ranking alone" : "the latest ones"}.
        </p>
      )}
      {deals && (
        <p>
          Trickbox cannot remove deals. Sign in to Bridgewebs, and delete this event’s deals there.
        </p>
      )}
    </Task>
  );
}
