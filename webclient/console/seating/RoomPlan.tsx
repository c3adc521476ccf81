/** Shows the movement in play: what to announce, what goes on each table, and what to print. */
import { Map, Repeat, Shuffle } from "lucide-preact";
import type { Api } from "../../shared/api";
import { t } from "../../shared/language/translate";
import { useFetched } from "../../shared/requests";
import { withSemicolons } from "../core/wording/punctuation";
import { Empty, Failed, Loading } from "../core/States";
import { MOVEMENT_PAPERS, Papers } from "./library/Papers";
import { MovementInstructions } from "./library/MovementDescription";
import { InstructionsCard, PictureCard, PrintPlan } from "./library/PlanCards";
import { ListScreen } from "./ListScreen";
import {
  hasBegun,
  hasSections,
  type SessionProps,
  type SectionProps,
  sectionOf,
} from "../sessions/currentSession";

function usePlan({ session, section: { label, revision } }: SectionProps) {
  // The server ignores `revision`. It changes the address, so that a changed plan is fetched again.
  const params = { section: label, revision };
  return useFetched(session.api.url("/plan", params));
}

/** Sums up a section's movement, beside the Room tab's grid of tables. */
export function MovementCard({
  session,
  section,
  movement,
}: SectionProps & { movement: Api["MovementInPlay"] }) {
  const detail = usePlan({ session, section }).value;
  const begun = hasBegun(session, section);
  const link = (screen: string) => session.link(screen, section.label);
  return (
    <section class="card stack">
      <div>
        <h2>
          {hasSections(session)
            ? t("Section {section}: {name}", { section: section.label, name: movement.name })
            : movement.name}
        </h2>
        <p class="quiet">{detail?.summary}</p>
      </div>
      {detail && !begun && <MovementInstructions detail={detail} />}
      <div class="list card-links">
        <a href={link("plan")}>
          <Map />
          <span>{t("Room plan and printing")}</span>
        </a>
        {!session.closed && !begun && (
          <a href={link("draw")}>
            <Shuffle />
            <span>{t("Draw for seats")}</span>
          </a>
        )}
        {!session.closed && !begun && (
          <a href={link("movement")}>
            <Repeat />
            <span>{t("Change the movement")}</span>
          </a>
        )}
      </div>
    </section>
  );
}

export function RoomPlan({ session, label }: SessionProps & { label?: string }) {
  const section = sectionOf(session, label);
  const { value: detail, problem, reload } = usePlan({ session, section });
  const pdfUrl = (paper: Api["Paper"], language?: string) =>
    session.api.url("/papers/{paper}.pdf", { paper, language, section: label });
  const choose = !session.closed && (
    <a class="button primary" href={session.link("movement", section.label)}>
      {t("Choose a movement")}
    </a>
  );
  const name = section.movement?.name ?? t("Room plan");
  return (
    <ListScreen
      back={[session.link("room"), t("Room")]}
      title={
        hasSections(session)
          ? t("Section {section}: {name}", { section: section.label, name })
          : name
      }
      about={detail && `${withSemicolons([detail.summary, detail.duration])}.`}
      actions={detail && <PrintPlan url={pdfUrl("plan")} />}
    >
      {!section.movement ? (
        <Empty icon={Map} title={t("No movement has been chosen")} actions={choose} />
      ) : detail ? (
        <div class="columns even halves">
          <InstructionsCard detail={detail} />
          <PictureCard detail={detail} />
          <Papers
            papers={MOVEMENT_PAPERS}
            pdfUrl={pdfUrl}
            sendToStick={() => session.api.postSlowly("/papers/stick", null, { section: label })}
          />
        </div>
      ) : problem ? (
        <Failed problem={problem} retry={reload} />
      ) : (
        <Loading />
      )}
    </ListScreen>
  );
}
