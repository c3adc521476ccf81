"""What the director, or a table, has said about a play besides its result."""

from dataclasses import dataclass
from enum import StrEnum

from appliance.model.results.entrants import EntrantId


class Query(StrEnum):
    """The result counts meanwhile, but may yet change."""

    PENDING = "pending"
    APPEAL = "appeal"

    @property
    def words(self) -> str:
        return "ruling pending" if self is Query.PENDING else "under appeal"


class Delay(StrEnum):
    PUT_OFF = "put_off"
    NO_TIME = "no_time"  # the table says so, and the director has yet to decide


@dataclass(frozen=True)
class Marks:
    """`delay` and `ns` matter only until the play has a result."""

    query: Query | None = None
    note: str = ""
    delay: Delay | None = None
    ns: EntrantId | None = None  # who is sitting North-South, whatever the plan says
    checked: str = ""  # the result that looked wrong, but that the director says is right


UNMARKED = Marks()


@dataclass(frozen=True)
class Call:
    """A table wants the director."""

    table: int
    round: int
