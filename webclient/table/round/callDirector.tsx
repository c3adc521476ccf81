/** Calling the director to the table, from any screen. */
import { post } from "../../shared/api";
import { useAttempt } from "../../shared/requests";
import { words } from "../../shared/words";
import type { Desk } from "../state/tableState";
import { sync } from "../state/sync";

/** A call is not queued: with no Wi-Fi, the players must know to call aloud. */
export function useCall(desk?: Desk, then?: () => void) {
  const attempt = useAttempt();
  const calling = Boolean(desk?.seated.calling);
  const send = () => post("/table/call", { session: desk?.session, wanted: !calling });
  const { problem } = attempt;
  return {
    calling,
    toggle: () => attempt.run(() => send().then(sync).then(then)),
    failure: problem && (
      <p class="notice bad" role="alert">
        {problem.status ? problem.message : words.callAloud}
      </p>
    ),
  };
}
