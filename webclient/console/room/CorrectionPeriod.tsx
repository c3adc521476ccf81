/** Counts down a finished session's correction period, and lets the director end it early. */
import { Clock } from "../../shared/timer/Clock";
import { t } from "../../shared/language/translate";
import { ActionButton } from "../core/Controls";
import { useSaved } from "../core/live";
import type { SessionProps } from "../sessions/currentSession";
import { useRoomControls } from "./controls";

export function CorrectionPeriod({ session }: SessionProps) {
  const saved = useSaved();
  const { news, left } = useRoomControls(session);
  const allow = (allowed: boolean) => session.api.post("/correction-period", { allowed });
  const end = async () => {
    await allow(false);
    saved({ text: t("The correction period is over."), undo: () => allow(true) });
  };
  return news?.countdown ? (
    <section class="card stack" aria-label={t("Correction period")}>
      <Clock countdown={news.countdown} left={left} />
      <p>
        {t(
          "Until then the players see the results as provisional. Correcting one does not stop the clock.",
        )}
      </p>
      <div class="buttons">
        <ActionButton run={end}>{t("Make them final now")}</ActionButton>
      </div>
    </section>
  ) : null;
}
