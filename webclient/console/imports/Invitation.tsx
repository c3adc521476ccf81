/** On the first screen: the way to a session that was scored elsewhere. */
import type { Api } from "../../shared/api";
import { useBox } from "../box/context";
import { useLive } from "../core/live";
import { href } from "../core/route";
import { PATH } from "./Import";

/** On a box. */
export function CorrectionsOnStick() {
  return useBox()?.hardware?.sticks.length ? <Corrections /> : null;
}

function Corrections() {
  const offers = useLive<Api["StickImport"][]>(`${PATH}/sticks`).value;
  return offers?.some((each) => each.is_session && !each.is_from_mid_session) ? (
    <p class="notice good">
      The stick holds a session with changes that are not here yet.{" "}
      <a href={href("import")}>Bring them in</a>
    </p>
  ) : null;
}

/** Where no night has been run: a new box, or the scorer's computer at home. */
export function NothingStarted() {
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
