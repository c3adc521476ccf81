"""Who the people in a file are: by national number, then by name, and else by asking."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from difflib import SequenceMatcher
from functools import partial
from itertools import count

from appliance.club import members, typed
from appliance.club.club import Work
from appliance.club.imports.asking import Answer, Asking, FileOutcome, Question
from appliance.errors import InvalidError
from appliance.formats.past import Stranger
from appliance.model.copies import of_person
from appliance.model.people import Contact, Flag, Person, PersonId
from appliance.model.text import folded, one_line
from appliance.store import edits, people

NEW = "new"
_ALIKE = 0.9
_LONGEST_NAME = 40
_MOST_OFFERED = 4


class Recogniser:
    """Every stranger's id is kept, so the same person is never asked about twice."""

    def __init__(self, work: Work, asking: Asking, outcome: FileOutcome) -> None:
        self._work, self._asking, self._outcome = work, asking, outcome
        self.everyone = people.every(work.db)
        self._by_number: dict[str, PersonId] = {}
        self._by_word: dict[str, set[PersonId]] = defaultdict(set)
        self._indexed = False

    def known(self, id: PersonId) -> Person | None:
        return self.everyone.get(id) or self.everyone.former.get(id)

    def identify(self, strangers: Iterable[Stranger]) -> dict[PersonId, PersonId]:
        """They are all different people. The surest are settled first."""
        every = {each.person.id: each for each in strangers}
        found = {id: person.id for id in every if (person := self.known(id))}
        waiting = [self._tidied(each) for id, each in every.items() if id not in found]
        if waiting and not self._indexed:
            self._indexed = True
            for person in list(self.everyone.values()):
                self._index(person)
        namesakes = Counter(each.person.plain_name for each in every.values())
        waiting.sort(key=lambda each: not each.person.plain_number)
        for sure_only in (True, False):
            taken = set(found.values())
            for stranger in (each for each in waiting if each.person.id not in found):
                person = stranger.person
                match = self._sure(person, taken, alone=namesakes[person.plain_name] == 1)
                if match or not sure_only:
                    match = match or self._asked(person, taken)
                    found[person.id] = self._join(stranger, match) if match else self._add(stranger)
                    taken.add(found[person.id])
        return found

    def _sure(self, person: Person, taken: set[PersonId], alone: bool) -> Person | None:
        if (owner := self._owner(person)) and owner.id not in taken:
            return owner if _resembles(person, owner) else None
        same = [each for each in self._near(person) if each.may_be(person)]
        return same[0] if alone and len(same) == 1 and same[0].id not in taken else None

    def _asked(self, person: Person, taken: set[PersonId]) -> Person | None:
        owner, usual = self._owner(person), NEW
        offers = [
            each
            for each in self._near(person)
            if each.plain_name == person.plain_name
            or (_resembles(person, each) and not (each.plain_number and person.plain_number))
        ]
        if owner and owner.id not in taken:
            offers = [owner, *(each for each in offers if each.id != owner.id)]
            named = [
                e.id for e in offers if e.plain_name == person.plain_name and e.id not in taken
            ]
            if len(named) == 1:  # the number is a slip
                usual = named[0]
            elif _words(owner) & _words(person):  # as after a marriage
                usual = owner.id
        if not (offers := [each for each in offers if each.id not in taken][:_MOST_OFFERED]):
            return None
        answers = (*(Answer(e.id, _described(e)) for e in offers), Answer(NEW, "Somebody else"))
        text = f"Who is {_described(person)}, in {self._outcome.name}?"
        return self.everyone.get(self._asking.choose(Question(person.id, text, answers, usual)))

    def _join(self, stranger: Stranger, known: Person) -> PersonId:
        """The file only fills gaps, and adds flags."""
        given, was = stranger.person, people.contact(self._work.db, known.id)
        number = known.national_id or ("" if self._owner(given) else given.national_id)
        flags = known.flags | given.flags - {Flag.INACTIVE}
        person = replace(known, national_id=number, flags=flags)
        contact = Contact(was.email or stranger.contact.email, was.phone or stranger.contact.phone)
        edits.note(self._work.db, known.id, of_person(known), of_person(person))
        self._save(person, contact)
        people.alias(self._work.db, given.id, known.id)
        return known.id

    def _add(self, stranger: Stranger) -> PersonId:
        person, notes = stranger.person, self._outcome.notes
        if owner := self._owner(person):
            notes.append(f"{person.name} was given no number, since {_described(owner)} has it.")
            person = replace(person, national_id="")
        near = self._near(person)
        if any(each.may_be(person) for each in near):
            names = (replace(person, surname=f"{person.surname} ({n})") for n in count(2))
            name, person = person.name, next(p for p in names if not any(map(p.may_be, near)))
            notes.append(f"There is another {name}, so this one is {person.name}.")
        self._save(person, stranger.contact)
        self._outcome.people += 1
        return person.id

    def _save(self, person: Person, contact: Contact) -> None:
        people.save(self._work.db, person, contact)
        members.forget(self._work)
        self._index(person)

    def _index(self, person: Person) -> None:
        self.everyone[person.id] = person
        self._by_number[person.plain_number] = person.id
        for word in _words(person):
            self._by_word[word].add(person.id)

    def _owner(self, person: Person) -> Person | None:
        id = self._by_number.get(person.plain_number) if person.plain_number else None
        return self.everyone[id] if id else None

    def _near(self, person: Person) -> list[Person]:
        ids = {id for word in _words(person) for id in self._by_word[word]}
        return sorted((self.everyone[id] for id in ids), key=lambda each: (each.name, each.id))

    def _tidied(self, stranger: Stranger) -> Stranger:
        """A detail that the club could not have typed is left out, and mentioned."""
        person, contact, _ = stranger
        forename, surname = (one_line(e)[:_LONGEST_NAME] for e in (person.forename, person.surname))

        def kept(what: str, written: str, check: Callable[[str], str]) -> str:
            try:
                return check(written)
            except InvalidError:
                self._outcome.notes.append(f"{person.name}’s {what}, “{written}”, was left out.")
                return ""

        number = kept("national number", person.national_id, partial(typed.code, what="", field=""))
        email = kept("e-mail address", contact.email, partial(typed.email, field=""))
        phone = kept(
            "telephone", contact.phone, lambda text: members.tidied_contact(Contact("", text)).phone
        )
        person = replace(person, forename=forename, surname=surname, national_id=number)
        return stranger._replace(person=person, contact=Contact(email, phone))


def _words(person: Person) -> set[str]:
    return set(person.plain_name.split())


def _resembles(one: Person, other: Person) -> bool:
    """An initial, a shortened first name, or a slip in the spelling."""
    if one.plain_name == other.plain_name:
        return True
    if any(map(str.isdigit, one.name + other.name)):
        return False
    short, long = sorted(
        (folded(each.forename).partition(" ")[0] for each in (one, other)), key=len
    )
    if folded(one.surname) == folded(other.surname) and long.startswith(short):
        return True
    alike = SequenceMatcher(None, one.plain_name, other.plain_name)
    return _words(one) == _words(other) or (alike.quick_ratio() >= _ALIKE <= alike.ratio())


def _described(person: Person) -> str:
    return person.name + f" (number {person.national_id})" * bool(person.national_id)
