"""The standings of a session that another program scored."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from appliance.bridge.seats import Side
from appliance.model.results.entrants import EntrantId


@dataclass(frozen=True)
class PublishedRow:
    """One entrant's place and score in another program's standings."""

    entrant: EntrantId
    number: str  # This is as that program wrote it.
    place: int | None
    tied: bool = False
    score: float | None = None
    percent: float | None = None
    field: int = 0  # Pairs are placed within their field and direction.
    direction: Side | None = None
    boards: int = 0
    masterpoints: int | None = None
    wilsons: int | None = None


@dataclass(frozen=True)
class PublishedStandings:
    """The standings that another program published for a session.

    They stand, whatever the travellers would score, until the scorer gives them up.
    """

    program: str
    rows: tuple[PublishedRow, ...]
    # These traveller lines could not be read, and are kept as they were written.
    unread: tuple[str, ...] = ()
    # These are each side's VPs, by the match's key, for the matches that the travellers score
    # differently.
    matches: Mapping[str, Mapping[EntrantId, float]] = field(default_factory=dict)

    def without_places(self, entrants: Collection[EntrantId]) -> Self:
        """Returns the same standings, in which those entrants have no place."""
        rows = (
            replace(each, place=None, tied=False) if each.entrant in entrants else each
            for each in self.rows
        )
        return replace(self, rows=tuple(rows))
