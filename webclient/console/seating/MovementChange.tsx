/** Asks why the movement must change during play, and afterwards shows what was done. */
import { ListOrdered, Repeat, UserMinus, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { tRich } from "../../shared/language/rich";
import { t } from "../../shared/language/translate";
import { ActionBar, ActionButton } from "../core/Controls";
import { Heading } from "../core/Heading";
import { Fetch, useSaved } from "../core/live";
import { keysOf } from "../core/wording/phrases";
import { hasSections, type SessionProps, sectionOf } from "../sessions/currentSession";
import { type AppliedChange, MovementChangeSteps } from "./MovementChangeOptions";
import { DepartedPair, LatePair, ChangeRounds, WrongMovement } from "./MovementChangeQuestions";
import { LeavingPlayers } from "../money/Hosts";

const CHANGE_REASONS = {
  late: [t("A pair has arrived late"), LatePair, UserPlus],
  gone: [t("A pair has left, or never came"), DepartedPair, UserMinus],
  rounds: [t("Drop or add rounds, or move the arrow switch"), ChangeRounds, ListOrdered],
  wrong: [t("The wrong movement was chosen"), WrongMovement, Repeat],
} as const;

export function MovementChange({
  session,
  label,
  reason,
}: SessionProps & { label?: string; reason?: string }) {
  const saved = useSaved();
  const section = sectionOf(session, label);
  const [done, setDone] = useState<AppliedChange>();
  const menu = session.link("mend", section.label);
  const known = keysOf(CHANGE_REASONS).find((each) => each === reason);
  const undo = async (id: string) => {
    await session.api.post("/undo", { id });
    setDone(undefined);
    saved({ text: t("Undone. Room plan shows where the boards were.") });
  };
  if (done) {
    const { late_pair, title } = done.offer;
    return (
      <div class="stack">
        <Heading back={[session.link("room"), t("Room")]}>{title}</Heading>
        <div class="notice good with-undo">
          <p role="status">{t("Done. The phones have the change.")}</p>
          <ActionButton run={() => undo(done.id)}>{t("Undo")}</ActionButton>
        </div>
        <div class="columns even">
          <MovementChangeSteps offer={done.offer} />
          {done.gone && <LeavingPlayers session={session} entrant={done.gone} />}
        </div>
        <ActionBar>
          <a class="button primary" href={session.link("room")}>
            {t("Back to the room")}
          </a>
          {late_pair && (
            <a class="button" href={session.link("names", late_pair, 0)}>
              {t("Name the late pair")}
            </a>
          )}
        </ActionBar>
      </div>
    );
  }
  const [title, Questions] = known ? CHANGE_REASONS[known] : [t("Late pair, or other change")];
  return (
    <div class="stack">
      <Heading
        back={known ? [menu, t("Changes")] : [session.link("room"), t("Room")]}
        about={
          !known && t("What has happened? You will see what each change does before it is made.")
        }
      >
        {hasSections(session)
          ? t("Section {section}: {name}", { section: section.label, name: title })
          : title}
      </Heading>
      <Fetch url={session.api.url("/mending", { section: section.label })}>
        {(state) => {
          if (Questions)
            return <Questions session={session} section={section} state={state} done={setDone} />;
          const last = state.last_change;
          return (
            <>
              <div class="change-reasons">
                {keysOf(CHANGE_REASONS).map((each) => {
                  const [text, , Icon] = CHANGE_REASONS[each];
                  return (
                    <a key={each} class="card" href={`${menu}/${each}`}>
                      <Icon />
                      <b>{text}</b>
                    </a>
                  );
                })}
              </div>
              {last && (
                <div class="card with-undo">
                  <p>{tRich("Last change: <b>{title}</b>", { title: last.title })}</p>
                  <ActionButton key={last.id} danger run={() => undo(last.id)}>
                    {t("Undo it")}
                  </ActionButton>
                </div>
              )}
            </>
          );
        }}
      </Fetch>
    </div>
  );
}
