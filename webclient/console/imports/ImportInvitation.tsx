/** Notices on the Tonight screen that offer to import sessions which were scored elsewhere. */
import { apiUrl } from "../../shared/api";
import { useBox } from "../box/context";
import { useLive } from "../core/live";
import { href } from "../core/route";

/** Says when a stick in the box holds a session with changes that are not here yet. */
export function CorrectionsOnStick() {
  return useBox()?.hardware?.sticks.length ? <CorrectionsNotice /> : null;
}

function CorrectionsNotice() {
  const offers = useLive(apiUrl("/console/imports/sticks")).value;
  return offers?.some((each) => each.is_session && !each.is_from_mid_session) ? (
    <p class="notice good">
      The stick holds a session with changes that are not here yet.{" "}
      <a href={href("import")}>Bring them in</a>
    </p>
  ) : null;
}

/**
 * Offers an import where no session has been run: on a new box, or the scorer's computer at home.
 */
export function ImportInvitation() {
  const box = useBox();
  if (!box) return null;
  return (
    <section class="card stack narrow">
      <p>
        {box.hardware
          ? "Has the club kept its results in KBS or another program?"
          : "Correcting a session from the club’s stick, or moving in from KBS or another program?"}
      </p>
      <div class="buttons">
        <a class="button" href={href("import")}>
          Import sessions
        </a>
      </div>
    </section>
  );
}
