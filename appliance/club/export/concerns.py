"""What the check before finishing reports: each concern, and the places that it is about."""

from dataclasses import dataclass
from enum import StrEnum

from appliance.messages import NO_MESSAGE, Message


class ConcernTopic(StrEnum):
    """What a concern is about."""

    REFERRALS = "referrals"
    HELD_LINES = "held_lines"
    QUERIES = "queries"
    SCORE_QUERIES = "score_queries"
    RESULTS = "results"
    SUSPECT_RESULTS = "doubts"
    DEALS = "deals"
    NAMES = "names"
    NATIONAL_NUMBERS = "national_numbers"
    CLUB = "club"
    RANKING = "ranking"
    AWARDS = "awards"
    MASTERPOINTS = "masterpoints"
    FORMAT = "format"


@dataclass(frozen=True)
class ConcernItem:
    """One thing that is wrong. The fields after `text` say where it can be put right.

    With a `section`, that is the screen for typing its travellers, or its list of pairs if there is
    no `board`. `typed` is a paper line as the scorer typed it, which is never put in a file.
    """

    text: Message
    round: int | None = None
    table: int | None = None
    board: int | None = None
    person: str | None = None
    pair: str | None = None
    section: str | None = None
    typed: str | None = None


@dataclass(frozen=True)
class Concern:
    """A problem that the check found, with its consequence and the places that it affects."""

    topic: ConcernTopic
    heading: Message
    consequence: Message = NO_MESSAGE
    items: tuple[ConcernItem, ...] = ()
