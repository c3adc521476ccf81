"""An event of several sessions."""

from dataclasses import dataclass
from enum import StrEnum

from appliance.bridge.seats import Side
from appliance.model.people.person import PersonId
from appliance.model.results.entrants import EntrantId


class Combining(StrEnum):
    ALL = "all"
    BEST = "best"
    CARRY_FORWARD = "carry_forward"  # the last session is the final


@dataclass(frozen=True)
class Substitution:
    """In that session, that pair's score counts for another partnership."""

    session: str
    pair: EntrantId
    partnership: tuple[PersonId, ...]


@dataclass(frozen=True)
class PublishedPlace:
    """One row of the overall ranking that another program published."""

    partnership: tuple[PersonId, ...]  # in order of id
    place: int | None
    tied: bool
    figure: float | None  # a percentage at matchpoints, and otherwise a total
    direction: Side | None = None


@dataclass(frozen=True)
class PublishedRanking:
    """An imported event's overall ranking. It has no places if the file gave none."""

    program: str
    places: tuple[PublishedPlace, ...]
    digest: str  # of the sessions' scores as they were imported


@dataclass(frozen=True)
class Event:
    id: str
    title: str
    combining: Combining = Combining.ALL
    best: int = 2  # how many sessions count, for BEST
    carried: int = 50  # per cent of each earlier session, for CARRY_FORWARD
    substitutions: tuple[Substitution, ...] = ()
    published: PublishedRanking | None = None  # only if an import made the event
