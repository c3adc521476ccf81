"""What the director, or a table, has said about a play besides its result."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from appliance.messages import Message
from appliance.model.results.entrants import EntrantId


class Query(StrEnum):
    """Why a result may yet change. It counts meanwhile."""

    PENDING = "pending"
    APPEAL = "appeal"

    @property
    def words(self) -> Message:
        return Message("ruling pending") if self is Query.PENDING else Message("under appeal")


class Delay(StrEnum):
    """Why a board was not played in its round."""

    PUT_OFF = "put_off"
    NO_TIME = "no_time"  # The table says so, and the director has yet to decide.


@dataclass(frozen=True)
class PlayFlags:
    """The flags and note on one play. `delay` and `ns` matter only until it has a result."""

    query: Query | None = None
    note: str = ""
    delay: Delay | None = None
    ns: EntrantId | None = None  # This pair is sitting North-South, whatever the plan says.
    checked: str = ""  # This is the result that looked wrong, but that the director says is right.

    def hidden(self) -> Self:
        """Returns the flags without the text that could give the result away."""
        return replace(self, note="", checked="")


NO_FLAGS = PlayFlags()


@dataclass(frozen=True)
class DirectorCall:
    """A table's call for the director."""

    table: int
    round: int
