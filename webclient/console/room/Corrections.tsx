/** The correction period, once a session is finished. */
import { post } from "../../shared/api";
import { Clock } from "../../shared/Clock";
import { Action } from "../core/Controls";
import { useSaved } from "../core/live";
import type { Props } from "../sessions/currentSession";
import { useRoomControls } from "./controls";

export function Corrections({ session }: Props) {
  const saved = useSaved();
  const { news, left } = useRoomControls(session);
  const allow = (allowed: boolean) => post(`${session.path}/correction-period`, { allowed });
  const end = async () => {
    await allow(false);
    saved({ text: "The correction period is over.", undo: () => allow(true) });
  };
  return news?.countdown ? (
    <section class="card stack" aria-label="Correction period">
      <Clock countdown={news.countdown} left={left} />
      <p>
        Until then the players see the results as provisional. If you correct one, take the files
        again.
      </p>
      <div class="buttons">
        <Action run={end}>Make them final now</Action>
      </div>
    </section>
  ) : null;
}
