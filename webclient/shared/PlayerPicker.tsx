/** Lets somebody choose one player: the usual partner, a member found by searching, or a guest. */
import { useState } from "preact/hooks";
import type { Api } from "./api";
import { fieldBinder, Field, Form, ProblemNotice } from "./Form";
import { useAttempt, useFetched } from "./requests";
import type { ApiUrl } from "./routes";
import { words } from "./words";

export type ChosenPlayer = Pick<Api["PlayerNaming"], "person" | "guest">;

interface Props {
  /** Gives the address that lists the people who match what has been typed. */
  searchUrl: (typed: string) => ApiUrl<Api["Candidates"]>;
  /** Keeps the on-screen keyboard closed, where it would hide names that can be tapped. */
  unfocused?: boolean;
  occupied?: boolean;
  /** Receives the choice, which is empty if the seat is cleared. If it fails, the picker says why. */
  onChosen: (who: ChosenPlayer, name: string) => void | Promise<void>;
}

export function PlayerPicker({ searchUrl, unfocused, occupied, onChosen }: Props) {
  const [query, setQuery] = useState("");
  const [guest, setGuest] = useState<Api["GuestJson"]>();
  const found = useFetched(searchUrl(query.trim()));
  const attempt = useAttempt();
  const name = async (who: ChosenPlayer) => {
    const member = found.value?.people.find((each) => each.id === who.person);
    const typed = who.guest && `${who.guest.forename} ${who.guest.surname}`;
    await onChosen(who, member?.name ?? typed ?? "");
  };

  if (guest) {
    const bind = fieldBinder(guest, setGuest);
    const add = <button class="primary">{words.seatGuest}</button>;
    return (
      <Form key="guest" attempt={attempt} submit={() => name({ guest })} buttons={add}>
        <Field label={words.forename} {...bind("forename")} focus />
        <Field label={words.surname} {...bind("surname")} />
        <Field label={words.guestNumber} {...bind("national_id")} digits />
      </Form>
    );
  }

  const people = found.value?.people ?? [];
  const searching = Boolean(query.trim());
  const takeOnlyMatch = (event: Event) => {
    event.preventDefault();
    if (found.current && people.length === 1) attempt.run(() => name({ person: people[0]?.id }));
  };
  return (
    <div class="stack">
      <form onSubmit={takeOnlyMatch}>
        <Field
          label={words.searchLabel}
          name="q"
          value={query}
          onInput={setQuery}
          focus={!unfocused}
        />
      </form>
      <ProblemNotice problem={attempt.problem ?? found.problem} />
      {people.map(({ id, name: fullName, national_id, playing }) => (
        <button key={id} class="option" onClick={() => attempt.run(() => name({ person: id }))}>
          <b>{fullName}</b>
          <span class="quiet">
            {playing ? words.alreadyPlaying : searching ? national_id : words.usualPartner}
          </span>
        </button>
      ))}
      {found.value?.more && <p class="quiet">{words.keepTyping}</p>}
      {searching && found.current && !people.length && <p>{words.nobodyFound}</p>}
      <button class="option" onClick={() => setGuest(guestFrom(query))}>
        + {words.addGuest}
      </button>
      {occupied && (
        <button class="option" onClick={() => attempt.run(() => name({}))}>
          {words.clearSeat}
        </button>
      )}
    </div>
  );
}

/** Fills in a guest from the search text, so that it need not be typed again. */
function guestFrom(query: string): Api["GuestJson"] {
  const typed = query.trim();
  if (/^\d+$/.test(typed)) return { forename: "", surname: "", national_id: typed };
  const capitalised = typed
    .split(/\s+/)
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  return {
    forename: capitalised[0] ?? "",
    surname: capitalised.slice(1).join(" "),
    national_id: "",
  };
}
