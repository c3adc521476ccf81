"""Which phone scores for which table."""

from dataclasses import dataclass
from enum import StrEnum


class Ending(StrEnum):
    TAKEN_OVER = "taken_over"
    FREED = "freed"
    LEFT = "left"


@dataclass(frozen=True)
class Claim:
    """Kept after it ends, so that the phone's unsent results are still accepted."""

    id: str
    section: str
    table: int
    phone: str  # a hash of the phone's cookie
    round: int = 1  # the furthest round that the table has reached
    ending: Ending | None = None
