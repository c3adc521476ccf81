/** The screen for tapping or typing every player's name, one seat after another. */
import { useContext, useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { t, tContext, tPlural } from "../../../shared/language/translate";
import { ActionBar, ActionButton, Checkbox } from "../../core/Controls";
import { Heading } from "../../core/Heading";
import { LiveContext } from "../../core/live";
import { navigate, href, type Route } from "../../core/route";
import { Failed, Loading } from "../../core/States";
import { Why } from "../../core/Why";
import { Reopen } from "../../sessions/Reopen";
import type { SessionProps } from "../../sessions/currentSession";
import { playNote } from "../../../shared/sound";
import { StationaryWarnings } from "../StationaryPlayers";
import { NamesToTap } from "./NamesToTap";
import { SeatingPlan } from "./seatingPlan";
import { seatsOf } from "./seats";
import { suggestionId, MOST_SUGGESTIONS, SeatingTypist } from "./typist";

const [FOUND_PITCH, REFUSED_PITCH] = [1320, 220];

/** On a touch screen the focus would open the keyboard, over the names that are there to tap. */
const hasKeyboard = () => matchMedia("(hover: hover)").matches;

interface TypistProps {
  typist: SeatingTypist;
  /** Runs an action, and returns the focus to the text box if there is a keyboard. */
  act: (action: () => void) => void;
}

export function Seating({ session }: SessionProps & { route: Route }) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [typist] = useState(() => new SeatingTypist(new SeatingPlan(session.api, redraw)));
  const { version } = useContext(LiveContext);
  const { plan } = typist;
  const input = useRef<HTMLInputElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  const ready = Boolean(plan.roster) && !session.closed;
  typist.seats = seatsOf(session);
  useEffect(() => plan.refresh(), [plan, version]);
  useLayoutEffect(() => {
    if (hasKeyboard()) input.current?.focus();
    else panel.current?.scrollIntoView();
  }, [ready]);

  const heading = (
    <Heading back={[session.link("names"), t("Names")]}>{t("Tap or type the names")}</Heading>
  );
  if (!ready) {
    return (
      <div class="medium stack">
        {heading}
        {session.closed ? (
          <Reopen session={session} />
        ) : plan.problem ? (
          <Failed problem={plan.problem} retry={() => plan.refresh()} />
        ) : (
          <Loading />
        )}
      </div>
    );
  }

  const act = (action: () => void) => {
    action();
    const box = input.current as HTMLInputElement;
    if (box.value !== typist.text) box.value = typist.text;
    if (hasKeyboard()) box.focus({ preventScroll: true });
    redraw();
  };
  const sound = (pitch: number) => plan.roster?.bell && playNote(pitch);
  const type = (text: string) => {
    const before = typist.text && typist.chosen;
    act(() => typist.type(text));
    if (!before && text && typist.chosen?.person) sound(FOUND_PITCH);
  };
  const enter = (event: Event) => {
    event.preventDefault();
    act(() => typist.enter(event.timeStamp));
    if (typist.feedback?.refused) sound(REFUSED_PITCH);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const always = {
      ArrowDown: () => typist.pick(1),
      ArrowUp: () => typist.pick(-1),
      Escape: () => typist.type(""),
    };
    const whenEmpty = {
      ArrowLeft: () => typist.step(-1),
      ArrowRight: () => typist.step(1),
      Delete: () => event.repeat || typist.clear(),
    };
    const keys: Record<string, () => void> = typist.text ? always : { ...always, ...whenEmpty };
    const action = keys[event.key];
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    if (!action || event.altKey || event.metaKey || event.isComposing) return;
    event.preventDefault();
    act(action);
  };

  const leave = async () => {
    if (typist.text.trim() && typist.seat) return act(() => typist.refuseToLeave());
    if (await plan.sent()) navigate(session.link("names"));
  };
  typist.onDone = () => void leave();

  const { seat, feedback, chosen } = typist;
  const now = seat && plan.occupant(seat);
  return (
    <div class="seating">
      <div class="stack">
        {heading}
        <div ref={panel} class={typist.text ? "next-seat" : "next-seat pinned"}>
          <form class="field" onSubmit={enter}>
            <h3 id="seat" aria-live="polite">
              {seat
                ? `${seat.group}, ${seat.name}`
                : plan.saving
                  ? t("Saving…")
                  : t("Every seat has a name")}
              {now && <span class="quiet"> {t("(now {name})", { name: now.name })}</span>}
            </h3>
            <input
              ref={input}
              role="combobox"
              aria-label={t("Name or number")}
              aria-describedby="seat"
              aria-controls="offers"
              aria-expanded={typist.suggestions.length > 0}
              aria-activedescendant={chosen && `offer-${suggestionId(chosen)}`}
              placeholder={
                seat
                  ? t("Initial and surname, or number")
                  : tContext("the Enter key", "Enter to go back to Names")
              }
              autocomplete="off"
              autocorrect="off"
              autocapitalize="off"
              spellcheck={false}
              onInput={(event) => type(event.currentTarget.value)}
              onKeyDown={onKeyDown}
            />
          </form>
          <div class="said">
            <p class={feedback?.refused ? "fault" : "quiet"} role="status">
              {feedback
                ? `${feedback.refused ? "" : "✓ "}${feedback.text}`
                : seat && t("Tap a name. Their usual partner is then offered here.")}
            </p>
            {feedback?.canUndo && (
              <button class="link" onClick={() => act(() => typist.undo())}>
                {t("Undo")}
              </button>
            )}
          </div>
          <Suggestions typist={typist} act={act} />
          {Array.from(plan.refusals, ([key, text]) => (
            <p key={key} class="notice bad" role="alert">
              {text}
            </p>
          ))}
        </div>
      </div>
      <div class="stack">
        {seat && (
          <NamesToTap
            typist={typist}
            seat={({ id, name }) => act(() => typist.seatPlayer({ person: id, name }))}
          />
        )}
        <StationaryWarnings session={session} />
        <SeatGrid typist={typist} act={act} />
        <Checkbox
          label={t("Include inactive members")}
          on={typist.everybody}
          onChange={(on) => act(() => (typist.everybody = on))}
        />
        <KeyHelp />
      </div>
      <ActionBar>
        <ActionButton primary run={leave}>
          {t("Done")}
        </ActionButton>
        <button class="repeats" onClick={() => act(() => typist.step(-1))}>
          {tContext("to the previous seat", "Back")}
        </button>
        <button class="repeats" onClick={() => act(() => typist.step(1))}>
          {tContext("to the next seat", "Skip")}
        </button>
        <button class="danger" disabled={!now} onClick={() => act(() => typist.clear())}>
          {tContext("to empty a seat", "Clear")}
        </button>
      </ActionBar>
    </div>
  );
}

function Suggestions({ typist, act }: TypistProps) {
  const { suggestions, chosen } = typist;
  return (
    <div class="offers">
      <div id="offers" role="listbox" aria-label={tContext("found by a search", "Matches")}>
        {suggestions.slice(0, MOST_SUGGESTIONS).map((each) => (
          <div
            key={suggestionId(each)}
            id={`offer-${suggestionId(each)}`}
            role="option"
            aria-selected={Boolean(chosen && suggestionId(chosen) === suggestionId(each))}
            aria-disabled={each.playing}
            onClick={() => act(() => each.playing || typist.seatPlayer(each))}
          >
            <b>{each.name}</b> <span>{each.remark}</span>
          </div>
        ))}
      </div>
      {suggestions.length > MOST_SUGGESTIONS && (
        <p class="quiet">
          {tPlural(
            "And {count} more. Keep typing.",
            "And {count} more. Keep typing.",
            suggestions.length - MOST_SUGGESTIONS,
          )}
        </p>
      )}
    </div>
  );
}

function SeatGrid({ typist, act }: TypistProps) {
  const { seats, plan, seat: current } = typist;
  const groups = Array.from(new Set(seats.map((each) => each.group)));
  const empty = seats.filter((each) => !plan.occupant(each)).length;
  return (
    <div class="stack">
      <p class="quiet">
        {empty
          ? tPlural("{count} seat to fill", "{count} seats to fill", empty)
          : t("Choose a seat to change it")}
      </p>
      <div class="seats">
        {groups.map((group) => (
          <section key={group} class="card">
            <h3>{group}</h3>
            {seats
              .filter((each) => each.group === group)
              .map((seat) => (
                <button
                  key={seat.key}
                  tabIndex={-1}
                  aria-current={seat === current}
                  onClick={() => {
                    act(() => typist.moveTo(seat));
                    if (!hasKeyboard())
                      document.querySelector(".names-to-tap")?.scrollIntoView({ block: "center" });
                  }}
                >
                  <span class="quiet">{seat.initial}</span>
                  {plan.occupant(seat)?.name ?? <i class="quiet">{tContext("seat", "Empty")}</i>}
                </button>
              ))}
          </section>
        ))}
      </div>
    </div>
  );
}

const KEYS = [
  // Translators: Typing "sbat" finds a player whose initial is S, and whose surname begins with Bat.
  ["sbat", t("S… Bat…, or give the national number")],
  [".", t("Any one letter")],
  [tContext("key on a keyboard", "Enter"), t("Seat the name that is marked")],
  ["↓ ↑", t("Choose among several")],
  ["+Ann Lee", t("A guest")],
  ["→ ←", t("Skip a seat, or go back")],
  [tContext("key on a keyboard", "Delete"), t("Clear the seat (or type - and Enter)")],
  [tContext("key on a keyboard", "Esc"), t("Start the name again")],
];

function KeyHelp() {
  return (
    <Why question={t("Which keys can I use?")}>
      <table>
        <tbody>
          {KEYS.map(([keys, does]) => (
            <tr key={keys}>
              <th class="whole">
                <kbd>{keys}</kbd>
              </th>
              <td>{does}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="links">
        <a href={href("settings", "members")}>{t("Ring a bell on a single match")}</a>
      </p>
    </Why>
  );
}
