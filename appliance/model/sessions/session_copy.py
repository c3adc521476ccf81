"""A session as it travels between two copies of a club, and how their details are reconciled."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from enum import Enum, auto
from typing import Any

from appliance.model.people.person import Flag, Person, PersonId
from appliance.model.sessions.history import Kind
from appliance.model.sessions.rules import Conventions, Rules
from appliance.model.sessions.session import ClubDetails, Details, Session, Source

Edits = Mapping[str, tuple[str, ...]]  # for each detail, an id for every change ever made to it

ERASED = "erased"  # This detail of a person is changed by an erasure, and again by rejoining.

_OF_PERSON = ("forename", "surname", "national_id", "guest", "handicap", "stratum")
_FLAGS = tuple(each for each in Flag if each is not Flag.INACTIVE)  # each copy works that one out
_OF_SESSION = ("rules", "conventions", "club", "closed", "withhold_deals")


@dataclass(frozen=True)
class StoredRevision:
    id: str
    section: str
    kind: Kind
    subject: str
    content: str | None  # JSON, as the database has it
    supersedes: tuple[str, ...]


@dataclass(frozen=True)
class StoredAction:
    id: str
    who: str
    verb: str
    why: str
    clock: str
    revisions: tuple[StoredRevision, ...]


@dataclass(frozen=True)
class Somebody:
    id: PersonId
    merged: tuple[PersonId, ...]  # the ids that were merged into this one
    person: Person | None  # None once erased
    edits: Edits


@dataclass(frozen=True)
class Upload:
    fingerprint: str  # of the files
    clock: str
    event: str  # its id in the site's calendar, or nothing
    lacks_travellers: bool = False  # It was an ECATS heat that had not been released.
    lacks_deals: bool = False  # They were being withheld.
    pages_owed: tuple[str, ...] = ()  # These competition pages were to follow, and have not yet.
    deals_remain: bool = False  # An earlier upload may have sent the deals that this one withheld.


@dataclass(frozen=True)
class Copy:
    """These names are the session file's keys: only add to them, with defaults."""

    id: str
    details: Details
    club: ClubDetails
    rules: Rules
    conventions: Conventions
    closed: bool
    withhold_deals: bool | None
    source: Source
    edits: Edits
    sections: Mapping[str, str]  # labels, by id
    people: tuple[Somebody, ...]
    actions: tuple[StoredAction, ...]  # oldest first
    solved: Mapping[str, str] = field(default_factory=dict)  # makeable contracts, by deal
    upload: Upload | None = None
    sessions_held: int = 0  # by the copy that it came from


class Later(Enum):
    OURS = auto()
    THEIRS = auto()
    BOTH = auto()  # each has a change that the other has not seen


def later(ours: Edits, theirs: Edits, detail: str) -> Later:
    here, there = set(ours.get(detail, ())), set(theirs.get(detail, ()))
    return Later.OURS if here >= there else Later.THEIRS if there > here else Later.BOTH


def has_rejoined(where_listed: Edits, where_erased: Edits) -> bool:
    """Whether the copy that lists a person has seen the other's erasure, and has undone it."""
    return later(where_erased, where_listed, ERASED) is Later.THEIRS


def of_person(person: Person) -> dict[str, Any]:
    flags = {str(each): each in person.flags for each in _FLAGS}
    return {name: getattr(person, name) for name in _OF_PERSON} | flags


def person_with(person: Person, details: Mapping[str, Any]) -> Person:
    flags = person.flags - {*_FLAGS} | {each for each in _FLAGS if details[each]}
    return replace(person, flags=flags, **{name: details[name] for name in _OF_PERSON})


def of_session(session: Session | Copy) -> dict[str, Any]:
    return vars(session.details) | {name: getattr(session, name) for name in _OF_SESSION}


def session_with(session: Session, details: Mapping[str, Any]) -> Session:
    described = Details(**{each.name: details[each.name] for each in fields(Details)})
    return replace(session, details=described, **{name: details[name] for name in _OF_SESSION})
