"""The reasons that can be given for and against a pairs movement."""

from enum import IntEnum, auto
from typing import NamedTuple

from appliance.messages import NO_MESSAGE, Message


class ReasonKind(IntEnum):
    """What a reason is about. Of two drawbacks that cost the same, the earlier is shown first."""

    # These are the drawbacks.
    LENGTHENED_BY_SIT_OUTS = auto()
    ONE_REMATCH = auto()
    SHARING = auto()
    SLOW_SHARING = auto()
    SEVERAL_REMATCHES = auto()
    NO_MASTERPOINTS = auto()
    TOO_FEW_SEATED = auto()
    POOR_BALANCE = auto()
    ONE_BOARD_A_ROUND = auto()
    TOO_LONG = auto()
    FINISHES_EARLY = auto()
    NEEDS_EXPERIENCE = auto()
    NEEDS_COPIES = auto()
    STOPPED_EARLY = auto()
    TWO_WINNERS = auto()
    ONE_WINNER = auto()
    FEW_OPPONENTS = auto()
    MISSED_BOARDS = auto()
    NOT_FOR_AGGREGATE = auto()
    LONG_SIT_OUT = auto()
    ROVER = auto()
    LARGE_HOWELL = auto()
    MORE_BOARDS = auto()
    FEWER_BOARDS = auto()

    # These are the advantages.
    SHORT_SIT_OUT = auto()
    SAME_BOARDS = auto()
    ENOUGH_SEATED = auto()
    ALL_MEET = auto()
    GOOD_BALANCE = auto()
    NO_SHARING = auto()
    SIMPLE = auto()

    # This affects the order in which movements are offered, but is too slight to mention.
    UNSTATED = auto()


class SuitabilityReason(NamedTuple):
    """A reason for a movement if it costs nothing, or else against. An unstated one has no text."""

    kind: ReasonKind
    cost: float
    text: Message = NO_MESSAGE

    def is_same_point(self, other: "SuitabilityReason") -> bool:
        """Whether two drawbacks are of one kind and quote the same figures, whatever they cost."""
        return self.kind is other.kind and self.text.values == other.text.values


def unstated(cost: float) -> SuitabilityReason:
    """Returns a cost that the director is not told about."""
    return SuitabilityReason(ReasonKind.UNSTATED, cost)
