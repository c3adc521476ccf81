"""The standings of a session that another program scored."""

from dataclasses import dataclass

from appliance.bridge.seats import Side
from appliance.model.entrants import EntrantId


@dataclass(frozen=True)
class PublishedRow:
    entrant: EntrantId
    number: str  # as that program wrote it
    place: int | None
    tied: bool = False
    score: float | None = None
    percent: float | None = None
    field: int = 0  # pairs are placed within their field and direction
    direction: Side | None = None
    boards: int = 0
    masterpoints: int | None = None
    wilsons: int | None = None


@dataclass(frozen=True)
class Published:
    """These stand, whatever the travellers would score, until the scorer gives them up."""

    program: str
    rows: tuple[PublishedRow, ...]
    unread: tuple[str, ...] = ()  # traveller lines that could not be read, as they were written
