/** Warns the director before a session is finished with boards still to be played. */
import { Fragment } from "preact";
import type { Api } from "../../shared/api";
import { ActionButton } from "../core/Controls";
import { Heading } from "../core/Heading";
import { useSaved } from "../core/live";
import type { SessionProps } from "./currentSession";

export function FinishEarly({ session, early }: SessionProps & { early: Api["EarlyFinish"] }) {
  const saved = useSaved();
  const finish = async () => {
    await session.api.post("/finish");
    location.replace(session.link("finish")); // Back must not lead to this question again.
    saved();
  };
  return (
    <div class="narrow stack">
      <Heading>Finish while boards are still to be played?</Heading>
      <p class="notice bad">
        <b>{early.still_to_play}</b> Finishing lets the players see the results.{" "}
        <b>Reopening cannot take that back.</b>
      </p>
      <div class="buttons">
        <a class="button primary" href={session.link("room")}>
          Keep the session open
        </a>
      </div>
      <section class="card stack">
        <h3>What finishing now would show</h3>
        <dl class="disclosures">
          {early.disclosures.map(({ who, what }) => (
            <Fragment key={who}>
              <dt>{who}</dt>
              <dd>{what}</dd>
            </Fragment>
          ))}
        </dl>
        <div class="buttons">
          <ActionButton run={finish}>Finish now, and show them</ActionButton>
        </div>
      </section>
    </div>
  );
}
