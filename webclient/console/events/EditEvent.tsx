/**
 * Edits an event of several sessions: its title, its sessions, and how their scores are combined.
 */
import { useState } from "preact/hooks";
import { type Api, apiUrl, post } from "../../shared/api";
import { fieldBinder, Field } from "../../shared/Form";
import { longDate } from "../../shared/Rankings";
import { ActionButton, Checkbox, Choice, Select } from "../core/Controls";
import { Heading } from "../core/Heading";
import { type ConflictChoices, EditForm } from "../editing/EditForm";
import type { FieldWords } from "../editing/fieldWords";
import { useLive, useSaved } from "../core/live";
import { keysOf, range, sessionTitle } from "../core/phrases";
import { navigate, href } from "../core/route";

type Event = Api["EventJson"];

const NEW_EVENT: Event = {
  id: "",
  title: "",
  combining: "all",
  best: 2,
  carried: 50,
  sessions: [],
  complete: false,
};
const COMBINING = {
  all: ["Every session", "A partnership must play them all."],
  best: ["The best few", "Such as the best 4 of 6."],
  carry_forward: [
    "A final, with carry-forward",
    "The last session counts in full, and the others in part.",
  ],
};
const WORDS: FieldWords<Event> = {
  title: "Title",
  combining: ["What counts?", (combining) => COMBINING[combining][0] ?? ""],
  best: "Sessions that count",
  carried: ["Share carried forward", (share) => `${share}%`],
};
const RECENT_SESSIONS = 12;

export function EditEvent({ view }: { view?: Api["EventView"] }) {
  const event = view?.event ?? NEW_EVENT;
  const saved = useSaved();
  const [typed, setTyped] = useState(event);
  const [more, setMore] = useState(false);
  const every = useLive(apiUrl("/console/sessions")).value ?? [];
  const free = every.filter((each) => !each.event || each.event === event.id);
  const listed = free.filter(
    ({ id }, index) => more || index < RECENT_SESSIONS || event.sessions.includes(id),
  );
  const include = (id: string, on: boolean) =>
    setTyped({
      ...typed,
      sessions: on ? [...typed.sessions, id] : typed.sessions.filter((each) => each !== id),
    });
  const submit = async (choices: ConflictChoices) => {
    const { id } = await post("/console/events", choices.addedTo(typed));
    saved({ text: "The event is saved." });
    navigate(href("events", id));
  };
  const remove = async () => {
    await post("/console/events/{event}/remove", null, { event: event.id });
    saved({
      text: `${event.title} is removed. Its sessions are kept.`,
      undo: () =>
        post(
          "/console/events/{event}/restore",
          { title: event.title, sessions: event.sessions },
          { event: event.id },
        ),
    });
    navigate(href("events"));
  };
  const buttons = (
    <>
      <button class="primary">Save</button>
      {event.id && <ActionButton run={remove}>Remove this event</ActionButton>}
    </>
  );
  return (
    <div class="narrow stack">
      <Heading
        back={event.id ? [href("events", event.id), event.title] : [href("events"), "Events"]}
      >
        {event.id ? "Change the event" : "Add an event"}
      </Heading>
      <EditForm words={WORDS} submit={submit} buttons={buttons}>
        <Field label="Title" {...fieldBinder(typed, setTyped)("title")} focus={!event.id} />
        <Choice
          label={view?.final ? "What counts in the qualifying?" : "What counts?"}
          look="cards"
          options={keysOf(COMBINING).filter((each) => !(view?.final && each === "carry_forward"))}
          value={typed.combining}
          onChoose={(combining) => setTyped({ ...typed, combining })}
          show={(each) => (
            <>
              <b>{COMBINING[each][0]}</b>
              {COMBINING[each][1]}
            </>
          )}
        />
        {typed.combining === "best" && (
          <Select
            label="Sessions that count"
            options={range(1, 99)}
            value={typed.best}
            onChoose={(best) => setTyped({ ...typed, best })}
          />
        )}
        {typed.combining === "carry_forward" && (
          <Select
            label="Share carried forward"
            options={range(1, 100)}
            value={typed.carried}
            onChoose={(carried) => setTyped({ ...typed, carried })}
            show={(share) => `${share}%`}
          />
        )}
        <fieldset>
          <legend>Sessions so far</legend>
          <p class="quiet">
            To add a later one, choose this event when you start it, under Change.
          </p>
          {listed.map(({ id, details }) => (
            <Checkbox
              key={id}
              label={`${sessionTitle(details)}, ${longDate(details.date)}`}
              on={typed.sessions.includes(id)}
              onChange={(on) => include(id, on)}
            />
          ))}
          {listed.length < free.length && (
            <button type="button" class="link" onClick={() => setMore(true)}>
              Show earlier sessions
            </button>
          )}
        </fieldset>
      </EditForm>
    </div>
  );
}
