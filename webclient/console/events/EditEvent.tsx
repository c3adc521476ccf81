/**
 * Edits an event of several sessions: its title, its sessions, and how their scores are combined.
 */
import { Trash2 } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { type Api, apiUrl, post } from "../../shared/api";
import { fieldBinder, Field } from "../../shared/Form";
import { fullDate } from "../../shared/language/dates";
import { t } from "../../shared/language/translate";
import { ActionButton, Cancel, Checkbox, Choice, Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Heading } from "../core/Heading";
import { nameMatches } from "../core/wording/nameMatches";
import { percentage } from "../core/wording/punctuation";
import { type ConflictChoices, EditForm } from "../editing/EditForm";
import type { FieldWords } from "../editing/fieldWords";
import { useLive, useSaved } from "../core/live";
import { keysOf, range, sessionTitle } from "../core/wording/phrases";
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
  all: [t("Every session"), t("A partnership must play them all.")],
  best: [t("The best few"), t("Such as the best 4 of 6.")],
  carry_forward: [
    t("A final, with carry-forward"),
    t("The last session counts in full, and the others in part."),
  ],
};
const WORDS: FieldWords<Event> = {
  title: t("Title"),
  combining: [t("What counts?"), (combining) => COMBINING[combining][0] ?? ""],
  best: t("Sessions that count"),
  carried: [t("Share carried forward"), percentage],
};
const RECENT_SESSIONS = 10;
const EARLIER_SESSIONS = 40;

export function EditEvent({ view }: { view?: Api["EventView"] }) {
  const event = view?.event ?? NEW_EVENT;
  const saved = useSaved();
  const [typed, setTyped] = useDraft("event", event);
  const submit = async (choices: ConflictChoices) => {
    const { id } = await post("/console/events", choices.addedTo(typed));
    saved({ text: t("The event is saved.") });
    navigate(href("events", id));
  };
  const remove = async () => {
    await post("/console/events/{event}/remove", null, { event: event.id });
    saved({
      text: t("{title} is removed. Its sessions are kept.", { title: event.title }),
      undo: () =>
        post(
          "/console/events/{event}/restore",
          { title: event.title, sessions: event.sessions },
          { event: event.id },
        ),
    });
    navigate(href("events"));
  };
  const back: [string, string] = event.id
    ? [href("events", event.id), event.title]
    : [href("events"), t("Events")];
  const menu = event.id && (
    <ActionButton danger run={remove}>
      <Trash2 /> {t("Remove this event")}
    </ActionButton>
  );
  const buttons = (
    <>
      <button class="primary">{t("Save")}</button>
      <Cancel to={back[0]} />
    </>
  );
  return (
    <div class="stack">
      <Heading back={back} menu={menu}>
        {event.id ? t("Change the event") : t("Add an event")}
      </Heading>
      <EditForm words={WORDS} submit={submit} buttons={buttons}>
        <div class="columns even">
          <div class="card stack">
            <Field
              label={t("Title")}
              {...fieldBinder(typed, setTyped)("title")}
              focus={!event.id}
            />
            <Choice
              label={view?.final ? t("What counts in the qualifying?") : t("What counts?")}
              look="cards"
              options={keysOf(COMBINING).filter(
                (each) => !(view?.final && each === "carry_forward"),
              )}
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
                label={t("Sessions that count")}
                options={range(1, 99)}
                value={typed.best}
                onChoose={(best) => setTyped({ ...typed, best })}
              />
            )}
            {typed.combining === "carry_forward" && (
              <Select
                label={t("Share carried forward")}
                options={range(1, 100)}
                value={typed.carried}
                onChoose={(carried) => setTyped({ ...typed, carried })}
                show={percentage}
              />
            )}
          </div>
          <div class="card">
            <SessionPicker
              event={event}
              chosen={typed.sessions}
              set={(sessions) => setTyped({ ...typed, sessions })}
            />
          </div>
        </div>
      </EditForm>
    </div>
  );
}

interface PickerProps {
  event: Event;
  chosen: string[];
  set: (sessions: string[]) => void;
}

/** Offers the latest sessions that are in no other event, and finds any earlier one. */
function SessionPicker({ event, chosen, set }: PickerProps) {
  const [typed, setTyped] = useState("");
  const [most, setMost] = useState(RECENT_SESSIONS);
  const every = useLive(apiUrl("/console/sessions")).value;
  const free = useMemo(
    () =>
      (every ?? [])
        .filter((each) => !each.event || each.event === event.id)
        .map(({ id, details }) => ({
          id,
          label: `${sessionTitle(details)}, ${fullDate(details.date)}`,
        })),
    [every, event.id],
  );
  const words = typed.split(/\s+/).filter(Boolean);
  const found = free.filter(({ label }) => words.every((word) => nameMatches(label, word)));
  const shown = new Set([
    ...found.slice(0, most).map(({ id }) => id),
    ...chosen,
    ...event.sessions,
  ]);
  // Enter in the search field must not save the event.
  const onKeyDown = (press: KeyboardEvent) => {
    if (press.key === "Enter" && (press.target as Element).matches("[type=search]"))
      press.preventDefault();
  };
  return (
    <fieldset onKeyDown={onKeyDown}>
      <legend>{t("Sessions so far")}</legend>
      <p class="quiet">{t("To add a later one, choose this event when you start that session.")}</p>
      {free.length > RECENT_SESSIONS && (
        <div class="session-search">
          <Field
            label={t("Find by name, month or year")}
            type="search"
            name="q"
            value={typed}
            onInput={setTyped}
          />
        </div>
      )}
      {free
        .filter(({ id }) => shown.has(id))
        .map(({ id, label }) => (
          <Checkbox
            key={id}
            label={label}
            on={chosen.includes(id)}
            onChange={(on) => set(on ? [...chosen, id] : chosen.filter((each) => each !== id))}
          />
        ))}
      {words.length > 0 && !found.length && <p>{t("No session matches.")}</p>}
      {found.length > most && (
        <button type="button" class="link" onClick={() => setMost(most + EARLIER_SESSIONS)}>
          {t("Show earlier sessions")}
        </button>
      )}
    </fieldset>
  );
}
