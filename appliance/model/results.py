"""A board as it was played at one table."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from appliance.bridge.seats import Side
from appliance.model.entrants import EntrantId
from appliance.model.outcomes import Outcome, ns_points

PlayKey = str


class Slot(NamedTuple):
    """One of an entrant's players."""

    entrant: EntrantId
    player: int


class Seats(NamedTuple):
    north: Slot
    east: Slot
    south: Slot
    west: Slot


def pairs_seated(ns: EntrantId, ew: EntrantId) -> Seats:
    """Two pairs, each with its first player North or East."""
    return Seats(Slot(ns, 0), Slot(ew, 0), Slot(ns, 1), Slot(ew, 1))


def play_key(board: int, one: EntrantId, other: EntrantId) -> PlayKey:
    """Names the meeting of two entrants on a board, whichever way round they sat."""
    return f"{board}/{one}/{other}" if one < other else f"{board}/{other}/{one}"


@dataclass(frozen=True)
class Result:
    """Owns its board and seats, whatever the plan said. Each side has its own outcome."""

    board: int
    seats: Seats
    ns_outcome: Outcome
    ew_outcome: Outcome
    round: int | None = None
    table: int | None = None

    @property
    def ns(self) -> EntrantId:
        return self.seats.north.entrant

    @property
    def ew(self) -> EntrantId:
        return self.seats.east.entrant

    @property
    def key(self) -> PlayKey:
        return play_key(self.board, self.ns, self.ew)

    @cached_property
    def points(self) -> int | None:
        """North-South's score, or None where they obtained no bridge score."""
        return ns_points(self.ns_outcome, self.board)

    @cached_property
    def ew_points(self) -> int | None:
        """East-West's score, from their own side."""
        same = self.ew_outcome is self.ns_outcome
        conceded = self.points if same else ns_points(self.ew_outcome, self.board)
        return None if conceded is None else -conceded

    def entrant(self, side: Side) -> EntrantId:
        return self.ns if side is Side.NS else self.ew

    def outcome(self, side: Side) -> Outcome:
        return self.ns_outcome if side is Side.NS else self.ew_outcome
