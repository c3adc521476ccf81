/** Something has gone wrong with the movement: which trouble it is, and what was done. */
import { useState } from "preact/hooks";
import { type Api, post, withQuery } from "../../shared/api";
import { Action, Heading } from "../core/Controls";
import { Fetch, useSaved } from "../core/live";
import { keysOf } from "../core/phrases";
import { isDivided, type Props, sectionOf } from "../sessions/currentSession";
import { type Done, Steps } from "./MovementChangeOptions";
import { Gone, Late, Rounds, WrongMovement } from "./MovementChangeQuestions";

const TROUBLES = {
  late: ["A pair has arrived late", Late],
  gone: ["A pair has left, or never came", Gone],
  rounds: ["Drop or add rounds, or move the arrow switch", Rounds],
  wrong: ["The wrong movement was chosen", WrongMovement],
} as const;

export function Mend({ session, label, trouble }: Props & { label?: string; trouble?: string }) {
  const saved = useSaved();
  const section = sectionOf(session, label);
  const [done, setDone] = useState<Done>();
  const menu = session.link("mend", section.label);
  const known = keysOf(TROUBLES).find((each) => each === trouble);
  const undo = async (id: string) => {
    await post(`${session.path}/undo`, { id });
    setDone(undefined);
    saved({ text: "Undone. Room plan shows where the boards were." });
  };
  if (done) {
    const { late_pair, title } = done.offer;
    return (
      <div class="narrow stack">
        <Heading back={[session.link("room"), "Room"]}>{title}</Heading>
        <p class="notice good" role="status">
          Done. The phones have the change.
        </p>
        <Steps offer={done.offer} />
        <div class="buttons">
          <a class="button primary" href={session.link("room")}>
            Back to the room
          </a>
          {late_pair && (
            <a class="button" href={session.link("names")}>
              Name the late pair
            </a>
          )}
          <Action run={() => undo(done.id)}>Undo</Action>
        </div>
      </div>
    );
  }
  const [title, Trouble] = known ? TROUBLES[known] : ["What has happened?"];
  return (
    <div class="narrow stack">
      <Heading back={known ? [menu, "Changes"] : [session.link("room"), "Room"]}>
        {isDivided(session) && `Section ${section.label}: `}
        {title}
      </Heading>
      <Fetch<Api["MendState"]>
        path={withQuery(`${session.path}/mending`, { section: section.label })}
      >
        {(state) => {
          if (Trouble)
            return <Trouble session={session} section={section} state={state} done={setDone} />;
          const last = state.last_change;
          return (
            <>
              <div class="list">
                {keysOf(TROUBLES).map((each) => (
                  <a key={each} href={`${menu}/${each}`}>
                    <span>{TROUBLES[each][0]}</span>
                  </a>
                ))}
              </div>
              <p class="quiet">You will see what each change does before it is made.</p>
              {last && (
                <div class="card stack">
                  <p>
                    Last change: <b>{last.title}</b>
                  </p>
                  <div class="buttons">
                    <Action key={last.id} run={() => undo(last.id)}>
                      Undo it
                    </Action>
                  </div>
                </div>
              )}
            </>
          );
        }}
      </Fetch>
    </div>
  );
}
