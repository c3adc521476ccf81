"""A board as it was played at one table."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from appliance.bridge.seats import Side
from appliance.model.results.entrants import EntrantId
from appliance.model.results.outcomes import (
    Artificial,
    BridgeScore,
    HiddenOutcome,
    NotPlayed,
    Outcome,
    Weighted,
    ns_points,
)

PlayKey = str
Scores = tuple[tuple[int, Fraction | int], ...]  # Each score comes with its weight.


class Slot(NamedTuple):
    """One of an entrant's players."""

    entrant: EntrantId
    player: int


class Seats(NamedTuple):
    """The player in each of a table's four seats."""

    north: Slot
    east: Slot
    south: Slot
    west: Slot


def pairs_seated(ns: EntrantId, ew: EntrantId) -> Seats:
    """Seats two pairs, each with its first player North or East."""
    return Seats(Slot(ns, 0), Slot(ew, 0), Slot(ns, 1), Slot(ew, 1))


def play_key(board: int, one: EntrantId, other: EntrantId) -> PlayKey:
    """Returns the key for two entrants' meeting on a board, whichever way round they sat."""
    return f"{board}/{one}/{other}" if one < other else f"{board}/{other}/{one}"


def board_of(play: PlayKey) -> int:
    return int(play.partition("/")[0])


@dataclass(frozen=True)
class Result:
    """One table's result on one board, with an outcome for each side.

    It has its own board and seats, whatever the plan said.
    """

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
        """Whether the sides have different outcomes, other than two artificial scores."""
        ns, ew = self.ns_outcome, self.ew_outcome
        return ns is not ew and self.played and ns != ew

    @property
    def ruled(self) -> bool:
        """Whether it is a weighted or split score, which no one contract or figure describes."""
        return isinstance(self.ns_outcome, Weighted) or self.split

    @property
    def played(self) -> bool:
        """Whether either side has a bridge score, so that the four players have held the cards."""
        unreal = (Artificial, NotPlayed)
        return not (isinstance(self.ns_outcome, unreal) and isinstance(self.ew_outcome, unreal))

    @property
    def hidden(self) -> bool:
        """Whether its outcome has been taken out of this copy of the session."""
        return any(isinstance(each, HiddenOutcome) for each in (self.ns_outcome, self.ew_outcome))

    @property
    def counts(self) -> bool:
        """Whether either side has a score of some kind."""
        ns, ew = self.ns_outcome, self.ew_outcome
        return not (isinstance(ns, NotPlayed) and isinstance(ew, NotPlayed))

    @property
    def scorers(self) -> tuple[EntrantId, ...]:
        """The pairs that it gives a score of some kind."""
        sides = (side for side in Side if not isinstance(self.outcome(side), NotPlayed))
        return tuple(map(self.entrant, sides))

    @property
    def one_sided(self) -> bool:
        """Whether only one pair has a score here. Its opponents have theirs on another line."""
        return isinstance(self.ns_outcome, NotPlayed) != isinstance(self.ew_outcome, NotPlayed)

    @property
    def own_pairs(self) -> tuple[EntrantId, ...]:
        """The pairs for which this is their own line on the board."""
        return self.scorers if self.one_sided else (self.ns, self.ew)

    @property
    def first_own_pair(self) -> EntrantId:
        """The pair by which this line is identified on its traveller."""
        return self.own_pairs[0]

    @property
    def scores_both_sides(self) -> bool:
        """Whether both sides have a score, so that it takes a table's place on the traveller."""
        ns, ew = self.ns_outcome, self.ew_outcome
        return not (isinstance(ns, NotPlayed) or isinstance(ew, NotPlayed))

    @property
    def points(self) -> int | None:
        """North-South's score, where one figure stands for both sides."""
        outcome = self.ns_outcome
        return (
            ns_points(outcome, self.board)
            if isinstance(outcome, BridgeScore) and not self.split
            else None
        )

    def scores(self, side: Side) -> Scores:
        """Returns a side's weighted scores from its own point of view.

        There are none if it has no bridge score.
        """
        sign, outcome = (1, self.ns_outcome) if side is Side.NS else (-1, self.ew_outcome)
        if isinstance(outcome, BridgeScore):
            return ((sign * ns_points(outcome, self.board), 1),)
        if isinstance(outcome, Weighted):
            return tuple((sign * ns_points(each, self.board), w) for w, each in outcome.parts)
        return ()

    def entrant(self, side: Side) -> EntrantId:
        return self.ns if side is Side.NS else self.ew

    def outcome(self, side: Side) -> Outcome:
        return self.ns_outcome if side is Side.NS else self.ew_outcome
