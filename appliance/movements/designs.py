"""A movement before the director has cut it to size."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Meeting(NamedTuple):
    """Two pair numbers and the set of boards that they play."""

    ns: int
    ew: int
    board_set: int


Round = tuple[Meeting, ...]  # by table


class Family(StrEnum):
    MITCHELL = "Mitchell"
    SKIP = "Skip Mitchell"
    RELAY = "Share and relay Mitchell"
    FULL_HOWELL = "Full Howell"
    SHORT_HOWELL = "Three-quarter Howell"

    @property
    def is_howell(self) -> bool:
        return self in (Family.FULL_HOWELL, Family.SHORT_HOWELL)


@dataclass(frozen=True)
class Design:
    key: str
    family: Family
    rounds: tuple[Round, ...]  # all that can be played, before any arrow switch
    how: str  # how it goes, in a director's words
    arrow_switch: bool = False
    skip_after: int | None = None  # a round
    relay_after: int | None = None  # a table

    @property
    def name(self) -> str:
        return f"{self.family} with an arrow switch" if self.arrow_switch else str(self.family)

    @property
    def tables(self) -> int:
        return len(self.rounds[0])

    @property
    def winners(self) -> int:
        return 1 if self.arrow_switch or self.family.is_howell else 2

    @property
    def pairs(self) -> list[int]:
        return sorted(pair for meeting in self.rounds[0] for pair in (meeting.ns, meeting.ew))

    @property
    def usual_missing_pair(self) -> int:
        """North-South at the last table: they never move, and are at any sharing table."""
        return self.rounds[0][-1].ns
