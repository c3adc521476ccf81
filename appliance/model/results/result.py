"""A board as it was played at one table."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from appliance.bridge.seats import Side
from appliance.model.results.entrants import EntrantId
from appliance.model.results.outcomes import (
    Artificial,
    HiddenOutcome,
    NotPlayed,
    Outcome,
    Real,
    Weighted,
    ns_points,
)

PlayKey = str
Scores = tuple[tuple[int, Fraction | int], ...]  # each with its weight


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


def board_of(play: PlayKey) -> int:
    return int(play.partition("/")[0])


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

    @property
    def split(self) -> bool:
        """The sides have different outcomes, other than two artificial scores."""
        ns, ew = self.ns_outcome, self.ew_outcome
        return ns is not ew and self.played and ns != ew

    @property
    def ruled(self) -> bool:
        """No one contract or score describes it."""
        return isinstance(self.ns_outcome, Weighted) or self.split

    @property
    def played(self) -> bool:
        """Somebody has a bridge score, so the four players have held the cards."""
        unreal = (Artificial, NotPlayed)
        return not (isinstance(self.ns_outcome, unreal) and isinstance(self.ew_outcome, unreal))

    @property
    def hidden(self) -> bool:
        """Its outcome has been taken out of this copy of the session."""
        return any(isinstance(each, HiddenOutcome) for each in (self.ns_outcome, self.ew_outcome))

    @property
    def counts(self) -> bool:
        """Somebody has a score of some kind."""
        ns, ew = self.ns_outcome, self.ew_outcome
        return not (isinstance(ns, NotPlayed) and isinstance(ew, NotPlayed))

    @property
    def scorers(self) -> tuple[EntrantId, ...]:
        """The pairs that it gives a score of some kind."""
        sides = (side for side in Side if not isinstance(self.outcome(side), NotPlayed))
        return tuple(map(self.entrant, sides))

    @property
    def one_sided(self) -> bool:
        """An award to a pair whose opponents have their score on another line."""
        return isinstance(self.ns_outcome, NotPlayed) != isinstance(self.ew_outcome, NotPlayed)

    @property
    def own_pairs(self) -> tuple[EntrantId, ...]:
        """Those for whom this is their line on the board."""
        return self.scorers if self.one_sided else (self.ns, self.ew)

    @property
    def known_by(self) -> EntrantId:
        return self.own_pairs[0]

    @property
    def full(self) -> bool:
        """Both sides have a score of some kind, so it takes a table's place on the traveller."""
        ns, ew = self.ns_outcome, self.ew_outcome
        return not (isinstance(ns, NotPlayed) or isinstance(ew, NotPlayed))

    @property
    def points(self) -> int | None:
        """North-South's score, where one figure stands for both sides."""
        outcome = self.ns_outcome
        return (
            ns_points(outcome, self.board) if isinstance(outcome, Real) and not self.split else None
        )

    def scores(self, side: Side) -> Scores:
        """From that side's own point of view. Empty if it has no bridge score."""
        sign, outcome = (1, self.ns_outcome) if side is Side.NS else (-1, self.ew_outcome)
        if isinstance(outcome, Real):
            return ((sign * ns_points(outcome, self.board), 1),)
        if isinstance(outcome, Weighted):
            return tuple((sign * ns_points(each, self.board), w) for w, each in outcome.parts)
        return ()

    def entrant(self, side: Side) -> EntrantId:
        return self.ns if side is Side.NS else self.ew

    def outcome(self, side: Side) -> Outcome:
        return self.ns_outcome if side is Side.NS else self.ew_outcome
