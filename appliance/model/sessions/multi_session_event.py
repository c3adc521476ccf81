"""An event of several sessions."""

from dataclasses import dataclass
from enum import StrEnum

from appliance.bridge.seats import Side
from appliance.model.people.person import PersonId
from appliance.model.results.entrants import EntrantId


class Combining(StrEnum):
    """How the sessions' scores are combined into an overall ranking."""

    ALL = "all"
    BEST = "best"
    CARRY_FORWARD = "carry_forward"  # The last session is the final.


@dataclass(frozen=True)
class EventSubstitution:
    """A ruling that one pair's score in one session counts for another partnership."""

    session: str
    pair: EntrantId
    partnership: tuple[PersonId, ...]


@dataclass(frozen=True)
class PublishedPlace:
    """One row of the overall ranking that another program published."""

    partnership: tuple[PersonId, ...]  # These are in order of id.
    place: int | None
    tied: bool
    figure: float | None  # This is a percentage at matchpoints, and otherwise a total.
    direction: Side | None = None


@dataclass(frozen=True)
class PublishedRanking:
    """An imported event's overall ranking. It has no places if the file gave none."""

    program: str
    places: tuple[PublishedPlace, ...]
    digest: str  # This is a digest of the sessions' scores as they were imported.


@dataclass(frozen=True)
class Event:
    """An event's title, and how its sessions are combined."""

    id: str
    title: str
    combining: Combining = Combining.ALL
    best: int = 2  # With `BEST`, this many sessions count.
    carried: int = 50  # With `CARRY_FORWARD`, this percentage of each earlier session counts.
    substitutions: tuple[EventSubstitution, ...] = ()
    published: PublishedRanking | None = None  # This is set only if an import made the event.
