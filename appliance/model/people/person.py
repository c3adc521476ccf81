"""Members and guests, as far as results need to know them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from appliance.model.alphabet import alphabetical
from appliance.model.people.grades import Grade, require_possible
from appliance.model.text import folded

PersonId = str

# Other programs write these for a player who has no national number.
_NO_NUMBER = re.compile(r"8{6,}|9{6,}|")


class Stratum(StrEnum):
    """A band of ability, strongest first. A pair is ranked in its own and in those above it."""

    A = "A"
    B = "B"
    C = "C"


class Flag(StrEnum):
    """The flags that can be set on a member or guest."""

    ANONYMOUS = "anonymous"
    DISCOUNTED = "discounted"
    DUMMY = "dummy"
    NO_EMAIL = "no_email"
    FREE = "free"
    INACTIVE = "inactive"
    PURGED = "purged"
    DECEASED = "deceased"


# These are never dropped unless somebody asks for that.
PRIVACY_FLAGS = frozenset({Flag.ANONYMOUS, Flag.NO_EMAIL})


@dataclass(frozen=True)
class Person:
    """A member or guest.

    It holds nothing that is in `Contact`, so no report, session file or phone can be given that.
    """

    id: PersonId
    forename: str
    surname: str
    national_id: str = ""
    guest: bool = False
    handicap: float = 0  # This is in percentage points, to two places.
    stratum: Stratum = Stratum.A
    flags: frozenset[Flag] = frozenset()
    grade: Grade | None = None  # This is the national grade.

    def __post_init__(self) -> None:
        require_possible(self.grade)  # A session file can hold any figure.

    @property
    def name(self) -> str:
        return f"{self.forename} {self.surname}".strip()

    @cached_property
    def plain_name(self) -> str:
        """The name without accents, capitals or punctuation, for comparing."""
        return folded(self.name) or self.name

    @property
    def plain_number(self) -> str:
        """The national number for comparing. It is empty for one that only stands for "none"."""
        number = self.national_id.casefold().lstrip("0")
        return "" if _NO_NUMBER.fullmatch(number) else number

    @property
    def rateable(self) -> bool:
        """Whether the national body can be told of this person, and credit masterpoints."""
        return Flag.DUMMY not in self.flags

    def may_be_same_as(self, other: "Person") -> bool:
        """Whether the two have the same name, and no national numbers that tell them apart."""
        numbers = {self.plain_number, other.plain_number} - {""}
        return len(numbers) < 2 and self.plain_name == other.plain_name


@dataclass(frozen=True)
class Contact:
    """What is known of a person that never leaves the console: how to reach them, and needs."""

    email: str = ""
    phone: str = ""
    stationary: bool = False  # The person needs to stay at one table.

    def filled_from(self, other: "Contact") -> "Contact":
        """Returns these details, with the other's wherever these say nothing."""
        return Contact(
            self.email or other.email,
            self.phone or other.phone,
            self.stationary or other.stationary,
        )


People = Mapping[PersonId, Person]


class PeopleRegister(dict[PersonId, Person]):
    """The club's current people, by id. Looking up a merged or erased id still gives a person."""

    def __init__(self, listed: Iterable[Person], former: People) -> None:
        super().__init__((each.id, each) for each in listed)
        self.former = former

    def __missing__(self, key: PersonId) -> Person:
        return self.former[key]

    def is_erased(self, id: PersonId) -> bool:
        """Whether that entry was erased, or was merged into one that has been erased since."""
        return id in self.former and self.former[id].id not in self


def erased(person_id: PersonId) -> Person:
    """Returns the placeholder that stands in the results of somebody who has been erased."""
    return _placeholder(person_id, "Former")


def anonymised(people: People) -> People:
    """Returns the people as they may be published.

    An anonymous member has no name or national number.
    """
    if not any(Flag.ANONYMOUS in each.flags for each in people.values()):
        return people
    former = people.former if isinstance(people, PeopleRegister) else {}
    return PeopleRegister(
        map(_anonymised_person, people.values()),
        {id: _anonymised_person(each) for id, each in former.items()},
    )


def _anonymised_person(person: Person) -> Person:
    if Flag.ANONYMOUS not in person.flags:
        return person
    return _placeholder(person.id, "Anonymous")


def _placeholder(person_id: PersonId, word: str) -> Person:
    return Person(person_id, word, "Player", flags=frozenset({Flag.DUMMY}))


def by_surname(person: Person) -> tuple[str, str]:
    """Returns a key for sorting people by the alphabet of the reader's language."""
    return alphabetical(person.surname), alphabetical(person.name)
