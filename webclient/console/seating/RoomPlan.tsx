/** Shows the movement in play: what to announce, what goes on each table, and what to print. */
import type { Api } from "../../shared/api";
import { useFetched } from "../../shared/requests";
import { Heading } from "../core/Heading";
import type { MovementDetail } from "./library/chosenMovement";
import { MOVEMENT_PAPERS, Papers } from "./library/Papers";
import { MovementInstructions, MovementTravellers } from "./library/MovementDescription";
import { RoomPicture } from "./library/RoomPicture";
import {
  hasBegun,
  hasSections,
  type SessionProps,
  type SectionProps,
  sectionOf,
} from "../sessions/currentSession";

function usePlan({
  session,
  section: { label, revision },
}: SectionProps): MovementDetail | undefined {
  // The server ignores `revision`. It changes the address, so that a changed plan is fetched again.
  const params = { section: label, revision };
  return useFetched(session.api.url("/plan", params)).value;
}

/** Sums up a section's movement, beside the Room tab's grid of tables. */
export function MovementCard({
  session,
  section,
  movement,
}: SectionProps & { movement: Api["MovementInPlay"] }) {
  const detail = usePlan({ session, section });
  const begun = hasBegun(session, section);
  const link = (screen: string) => session.link(screen, section.label);
  return (
    <section class="card stack">
      <div>
        <h2>
          {hasSections(session) && `Section ${section.label}: `}
          {movement.name}
        </h2>
        <p class="quiet">{detail?.summary}</p>
      </div>
      {detail && !begun && <MovementInstructions detail={detail} />}
      <div class="list">
        <a href={link("plan")}>
          <span>Room plan and printing</span>
        </a>
        {!session.closed && !begun && (
          <a href={link("draw")}>
            <span>Draw for seats</span>
          </a>
        )}
        {!session.closed && !begun && (
          <a href={link("movement")}>
            <span>Change the movement</span>
          </a>
        )}
      </div>
    </section>
  );
}

export function RoomPlan({ session, label }: SessionProps & { label?: string }) {
  const section = sectionOf(session, label);
  const detail = usePlan({ session, section });
  return (
    <>
      <Heading back={[session.link("room"), "Room"]}>
        {hasSections(session) && `Section ${section.label}: `}
        {section.movement?.name ?? "No movement has been chosen"}
      </Heading>
      {detail && (
        <>
          <p class="quiet">
            {detail.summary}; {detail.duration}.
          </p>
          <div class="columns even">
            <RoomPicture places={detail.places} />
            <div class="stack">
              <MovementInstructions detail={detail} />
              <MovementTravellers detail={detail} />
              <Papers
                papers={MOVEMENT_PAPERS}
                pdfUrl={(paper) =>
                  session.api.url("/papers/{paper}.pdf", { paper, section: label })
                }
                sendToStick={() =>
                  session.api.postSlowly("/papers/stick", null, { section: label })
                }
              />
            </div>
          </div>
        </>
      )}
    </>
  );
}
