"""An event of several sessions."""

from dataclasses import dataclass
from enum import StrEnum

from appliance.model.entrants import EntrantId
from appliance.model.people import PersonId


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
class Event:
    id: str
    title: str
    combining: Combining = Combining.ALL
    best: int = 2  # how many sessions count, for BEST
    carried: int = 50  # per cent of each earlier session, for CARRY_FORWARD
    substitutions: tuple[Substitution, ...] = ()
