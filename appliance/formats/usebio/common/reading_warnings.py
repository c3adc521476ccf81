"""The warnings that reading a USEBIO file gives, each with what it is about."""

from dataclasses import dataclass
from enum import Enum, auto

from appliance.messages import Message


class WarningTopic(Enum):
    """The part of a file that a warning is about."""

    TRAVELLER_LINE = auto()
    SCORING_METHOD = auto()
    VP_SCALE = auto()
    MASTERPOINT_SCALE = auto()
    ADJUSTMENT = auto()
    ROUND_WITHOUT_MATCH = auto()


@dataclass(frozen=True)
class UsebioWarning:
    """Something that the reader had to assume, or could not use."""

    topic: WarningTopic
    message: Message


def about_a_line(line: Message, remark: Message) -> UsebioWarning:
    """Returns a warning about a traveller line. `line` says which, as in `Board 3`."""
    return UsebioWarning(
        WarningTopic.TRAVELLER_LINE, Message("{line}: {remark}", line=line, remark=remark)
    )
