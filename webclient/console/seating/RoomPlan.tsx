/** The movement in play: what to announce, what goes on each table, and what to print. */
import { type Api, withQuery } from "../../shared/api";
import { useFetched } from "../../shared/requests";
import { Heading } from "../core/Controls";
import type { Detail } from "./library/chosenMovement";
import { Papers } from "./library/Papers";
import { Instructions, Travellers } from "./library/MovementDescription";
import { Picture } from "./library/RoomPicture";
import {
  hasBegun,
  isDivided,
  type Props,
  type SectionProps,
  sectionOf,
} from "../sessions/currentSession";

function usePlan({ session, section: { label, revision } }: SectionProps): Detail | undefined {
  return useFetched<Detail>(withQuery(`${session.path}/plan`, { section: label, revision })).value;
}

/** Beside the room's progress. */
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
          {isDivided(session) && `Section ${section.label}: `}
          {movement.name}
        </h2>
        <p class="quiet">{detail?.summary}</p>
      </div>
      {detail && !begun && <Instructions detail={detail} />}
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

export function SettingOut({ session, label }: Props & { label?: string }) {
  const section = sectionOf(session, label);
  const detail = usePlan({ session, section });
  const path = (paper: string) => withQuery(`${session.path}/papers/${paper}`, { section: label });
  return (
    <>
      <Heading back={[session.link("room"), "Room"]}>
        {isDivided(session) && `Section ${section.label}: `}
        {section.movement?.name ?? "No movement has been chosen"}
      </Heading>
      {detail && (
        <>
          <p class="quiet">
            {detail.summary}; {detail.duration}.
          </p>
          <div class="columns even">
            <Picture places={detail.places} />
            <div class="stack">
              <Instructions detail={detail} />
              <Travellers detail={detail} />
              <Papers path={path} />
            </div>
          </div>
        </>
      )}
    </>
  );
}
