"""The club's members and guests."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from appliance.club.core import cache_keys, editable, validation
from appliance.club.core.cache import DerivedKey
from appliance.club.core.club import Club, UnitOfWork, use_case
from appliance.club.core.editable import MemberFields
from appliance.club.core.session_state import new_id
from appliance.club.members import activity, entrant_options
from appliance.errors import ConflictError, NotFoundError
from appliance.messages import Message
from appliance.model.people.person import (
    Contact,
    Flag,
    People,
    Person,
    PersonId,
    anonymised,
    by_surname,
)
from appliance.model.people.person_search import matching
from appliance.model.sessions.session_copy import person_details
from appliance.scoring.figures import to_hundredths
from appliance.store.members import people
from appliance.store.sessions import detail_edits, standings, usb_exports

_PUBLISHED_KEY = DerivedKey(cache_keys.PEOPLE, lambda _, everyone: anonymised(everyone))


@use_case
def save(
    work: UnitOfWork,
    person: Person,
    contact: Contact,
    version: str | None = None,
    *,
    unsent: Collection[str] = (),
) -> PersonId:
    """Adds a person whose id is empty, or else changes one. Returns the id.

    A change to somebody who has since been merged goes to the person who was kept. The
    `MemberFields` that are named in `unsent` stay as they are.
    """
    if person.id:
        kept = _find_for_saving(work.club.people, person.id)
        as_stored = as_listed(work.club)[kept], people.contact(work.db, kept)
        stored = editable.member(work.club, person.id, *as_stored)
        as_they_are = {name: getattr(stored.value, name) for name in unsent}
        sent = replace(MemberFields.of(person, contact), **as_they_are)
        person, contact = stored.merged(sent, version).split(kept)
    person, contact = tidied(person), tidied_contact(contact)
    refuse_duplicate(work.club.people, person)
    store(work, [(person, contact)])
    return person.id


def store(work: UnitOfWork, changed: Collection[tuple[Person, Contact]]) -> None:
    """Saves people who have been checked already, and notifies the screens.

    Each person's flags must say whether they are inactive now, as `as_listed` gives them.
    """
    known, away = work.club.people, activity.inactive(work.club)
    saved = []
    for person, contact in changed:
        was = known.get(person.id)
        flags = person.flags
        if was and (Flag.INACTIVE in flags) == (person.id in away):
            flags = flags - {Flag.INACTIVE} | was.flags & {Flag.INACTIVE}
        elif was:
            people.reset_activity_start(work.db, person.id)
        saved.append((person if flags == person.flags else replace(person, flags=flags), contact))
    _save(work, saved)
    refresh_tonights_options(work)
    work.notify()


def refresh_tonights_options(work: UnitOfWork) -> None:
    """Refreshes the handicaps and strata in each of tonight's sessions that is still open."""
    for each in work.club.open_tonight:
        entrant_options.refresh(work, each.session.id)


def find_or_add_guest(work: UnitOfWork, guest: Person) -> Person:
    """Returns the person already known by a name typed at a table, or else adds a guest."""
    guest = tidied(replace(guest, id="", guest=True))
    namesakes = [each for each in work.club.people.values() if each.may_be_same_as(guest)]
    if len(namesakes) > 1:
        raise ConflictError(
            Message(
                "More than one {name} is known here. Search for the name instead.",
                name=guest.name,
            ),
            field="surname",
        )
    if not namesakes:
        refuse_duplicate(work.club.people, guest)
        _save(work, [(guest, Contact())])
        return guest
    known = namesakes[0]
    if known.guest and guest.national_id and not known.national_id:
        known = replace(known, national_id=guest.national_id)
        refuse_duplicate(work.club.people, known)
        _save(work, [(known, people.contact(work.db, known.id))])
    return known


def find(everyone: People, person_id: PersonId) -> Person:
    """Returns the person with that id. A merged duplicate's id finds the person who was kept."""
    with suppress(KeyError):
        if (person := everyone[person_id]).id in everyone:
            return person
    raise NotFoundError(Message("That person is not in the club's list."))


def published(club: Club) -> People:
    """Returns the people without anonymous members' names, for results that leave the console."""
    return club.cached(_PUBLISHED_KEY)


def as_listed(club: Club) -> dict[PersonId, Person]:
    """Returns everybody, with the flag `inactive` on those who are inactive for any reason."""
    with club.database.lock:
        away = activity.inactive(club)
        return {
            id: each
            if (Flag.INACTIVE in each.flags) == (id in away)
            else replace(each, flags=each.flags ^ {Flag.INACTIVE})
            for id, each in club.people.items()
        }


def search(
    club: Club, query: str, *, everybody: bool = False, taken: Collection[PersonId] = ()
) -> list[Person]:
    """Returns the people who match a query, by surname in the reader's alphabet.

    Unless `everybody` is asked for, the deceased are left out, and the inactive are included only
    if every active match is `taken`.
    """
    found = sorted(matching(as_listed(club).values(), query), key=by_surname)
    if everybody:
        return found
    living = [each for each in found if Flag.DECEASED not in each.flags]
    active = [each for each in living if Flag.INACTIVE not in each.flags]
    return active if any(each.id not in taken for each in active) else living


def contacts(club: Club) -> dict[PersonId, Contact]:
    with club.database.reading() as db:
        return people.contacts(db)


def usual_partners(club: Club, person: PersonId) -> list[PersonId]:
    with club.database.reading() as db:
        return standings.partners(db, person)


def tidied(person: Person) -> Person:
    """Returns a person with tidied details, and an id if they had none. Refuses bad details."""
    validation.check_handicap(person.handicap)
    return replace(
        person,
        id=person.id or new_id(),
        forename=validation.checked_text(
            person.forename, "forename", if_empty=Message("Enter the first name."), longest=40
        ),
        surname=validation.checked_text(
            person.surname, "surname", if_empty=Message("Enter the surname."), longest=40
        ),
        national_id=validation.checked_code(person.national_id, "national_id"),
        handicap=float(to_hundredths(person.handicap)),
    )


def tidied_contact(contact: Contact) -> Contact:
    phone = validation.checked_text(contact.phone, "phone", longest=30)
    return replace(contact, email=validation.checked_email(contact.email, "email"), phone=phone)


def refuse_duplicate(everyone: People, person: Person) -> None:
    """Refuses a person whose national number or name could be somebody else's."""
    for other in everyone.values():
        if other.id == person.id:
            continue
        if person.plain_number and person.plain_number == other.plain_number:
            raise ConflictError(
                Message(
                    "National number {national_id} belongs to {name}. Check the number.",
                    national_id=person.national_id,
                    name=other.name,
                ),
                field="national_id",
            )
        if person.may_be_same_as(other):
            clash = (
                Message("{name} is already in the list, as a guest.", name=other.name)
                if other.guest
                else Message("{name} is already in the list.", name=other.name)
            )
            advice = Message(
                "If this is somebody else, add a middle initial, or give both their national "
                "numbers."
            )
            raise ConflictError(Message.joined([clash, advice]), field="surname")


def invalidate_cache(work: UnitOfWork) -> None:
    """Drops everything that is cached about the club's people, after the commit."""
    work.stale.add(cache_keys.PEOPLE)


def _find_for_saving(everyone: People, person_id: PersonId) -> PersonId:
    with suppress(KeyError):
        if everyone[person_id].id not in everyone:
            raise NotFoundError(
                Message(
                    "That person has been erased, and is not in the club's list. Nothing was saved."
                )
            )
    return find(everyone, person_id).id


def _save(work: UnitOfWork, changed: Collection[tuple[Person, Contact]]) -> None:
    known = work.club.people
    different = [person for person, _ in changed if known.get(person.id, person) != person]
    # Grades change every month, and are in no published file.
    if in_files := [e.id for e in different if replace(e, grade=known[e.id].grade) != known[e.id]]:
        usb_exports.mark_outdated_for(work.db, *in_files)
    for each in different:
        detail_edits.record_changes(
            work.db, each.id, person_details(known[each.id]), person_details(each)
        )
    people.save_all(work.db, changed)
    invalidate_cache(work)
