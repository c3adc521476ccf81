/** Shows the movement in play: what to announce, what goes on each table, and what to print. */
import { type Api, withQuery } from "../../shared/api";
import { useFetched } from "../../shared/requests";
import { Heading } from "../core/Controls";
import type { MovementDetail } from "./library/chosenMovement";
import { Papers } from "./library/Papers";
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
  return useFetched<MovementDetail>(withQuery(`${session.path}/plan`, { section: label, revision }))
    .value;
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
  const path = (paper: string) => withQuery(`${session.path}/papers/${paper}`, { section: label });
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
              <Papers path={path} />
            </div>
          </div>
        </>
      )}
    </>
  );
}
