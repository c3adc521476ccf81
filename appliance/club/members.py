"""The club's members and guests."""

from dataclasses import replace

from appliance.club import terms, typed
from appliance.club.club import Club, Work, use_case
from appliance.club.ledger import new_id
from appliance.errors import ConflictError, NotFoundError
from appliance.model.people import People, Person, PersonId
from appliance.model.text import folded
from appliance.store import collections, people, standings
from appliance.store.people import Contact

__all__ = ["Contact", "contacts", "find", "guest", "save", "search", "usual_partners"]


@use_case
def save(work: Work, person: Person, contact: Contact) -> PersonId:
    """Add a person whose id is empty, or else change one."""
    if person.id:
        find(work.club.people, person.id)
    typed.handicap(person.handicap)
    person = _tidied(person)
    _refuse_duplicate(work.club.people, person)
    phone = typed.words(contact.phone, "telephone number", "phone", longest=30)
    _store(work, person, Contact(typed.email(contact.email, "email"), phone))
    if (tonight := work.club.tonight) and not tonight.session.closed:
        terms.renew(work, tonight.session.id)
    work.tell()
    return person.id


def guest(work: Work, visitor: Person) -> Person:
    """Somebody typed in at a table: the person already known by that name, or a new guest."""
    visitor = _tidied(replace(visitor, id="", guest=True))
    namesakes = [each for each in work.club.people.values() if _may_be(each, visitor)]
    if len(namesakes) > 1:
        raise ConflictError(
            f"More than one {visitor.name} is known here. Search for the name instead.",
            field="surname",
        )
    if not namesakes:
        _refuse_duplicate(work.club.people, visitor)
        _store(work, visitor, Contact())
        return visitor
    known = namesakes[0]
    if known.guest and visitor.national_id and not known.national_id:
        known = replace(known, national_id=visitor.national_id)
        _refuse_duplicate(work.club.people, known)
        _store(work, known, people.contacts(work.db)[known.id])
    return known


def find(everyone: People, person_id: PersonId) -> Person:
    if person_id not in everyone:
        raise NotFoundError("That person is not in the club's list.")
    return everyone[person_id]


def search(club: Club, query: str) -> list[Person]:
    """By surname. Each word typed must start one of the names, or the national number."""
    wanted = folded(query).split()

    def matches(person: Person) -> bool:
        number = person.national_id.casefold()
        words = [*folded(person.name).split(), number, number.lstrip("0")]
        return all(any(word.startswith(start) for word in words) for start in wanted)

    found = filter(matches, club.people.values())
    return sorted(found, key=lambda person: (folded(person.surname), folded(person.forename)))


def contacts(club: Club) -> dict[PersonId, Contact]:
    with club.database.reading() as db:
        return people.contacts(db)


def usual_partners(club: Club, person: PersonId) -> list[Person]:
    with club.database.reading() as db:
        return [club.people[partner] for partner in standings.partners(db, person)]


def _tidied(person: Person) -> Person:
    return Person(
        person.id or new_id(),
        typed.words(person.forename, "first name", "forename", required=True, longest=40),
        typed.words(person.surname, "surname", "surname", required=True, longest=40),
        typed.code(person.national_id, "national number", "national_id"),
        person.guest,
        round(person.handicap, 2),
        person.stratum,
    )


def _number(person: Person) -> str:
    return person.national_id.casefold().lstrip("0")


def _may_be(one: Person, other: Person) -> bool:
    """The same name, with no national numbers to tell them apart."""
    numbers = {_number(one), _number(other)} - {""}
    return len(numbers) < 2 and _name(one) == _name(other)


def _name(person: Person) -> str:
    return folded(person.name) or person.name


def _refuse_duplicate(everyone: People, person: Person) -> None:
    for other in everyone.values():
        if other.id == person.id:
            continue
        if _number(person) and _number(person) == _number(other):
            raise ConflictError(
                f"National number {person.national_id} belongs to {other.name}. Check the number.",
                field="national_id",
            )
        if _may_be(person, other):
            raise ConflictError(
                f"{other.name} is already in the list{', as a guest' * other.guest}. If this is "
                "somebody else, add a middle initial, or give both their national numbers.",
                field="surname",
            )


def _store(work: Work, person: Person, contact: Contact) -> None:
    if work.club.people.get(person.id, person) != person:
        collections.outdate_for(work.db, person.id)
    people.save(work.db, person, contact)
    work.stale.add("people")
