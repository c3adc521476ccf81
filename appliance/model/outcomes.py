"""What one side got on one board."""

from dataclasses import dataclass

from appliance.bridge.boards import vulnerability
from appliance.bridge.cards import Card
from appliance.bridge.contracts import TRICKS, Contract
from appliance.bridge.law77 import declarer_score
from appliance.bridge.seats import Seat, Side
from appliance.errors import InvalidError


@dataclass(frozen=True)
class Played:
    contract: Contract
    declarer: Seat
    tricks: int
    lead: Card | None = None

    def __post_init__(self) -> None:
        if self.tricks not in TRICKS:
            raise InvalidError(
                f"Declarer cannot take {self.tricks} tricks: give a number from 0 to 13."
            )

    @property
    def margin(self) -> str:
        """`=`, `+1` or `-2`."""
        over = self.tricks - self.contract.tricks_needed
        return f"{over:+}" if over else "="


@dataclass(frozen=True)
class Points:
    """A score with no contract recorded, from North-South's side."""

    ns: int


@dataclass(frozen=True)
class PassedOut:
    """A real score of nothing, compared like any other."""


@dataclass(frozen=True)
class NotPlayed:
    """No score at all: the pair simply has one board fewer."""


@dataclass(frozen=True)
class Artificial:
    """A share of the top, given by the director (Law 12C2)."""

    percent: int

    def __post_init__(self) -> None:
        if not 0 <= self.percent <= 100:
            raise InvalidError(f"An artificial score cannot be {self.percent}%.")


AVERAGE_PLUS = Artificial(60)
AVERAGE = Artificial(50)
AVERAGE_MINUS = Artificial(40)

Outcome = Played | Points | PassedOut | NotPlayed | Artificial


def ns_points(outcome: Outcome, board: int) -> int | None:
    """North-South's score, or None where no bridge score was obtained."""
    match outcome:
        case Played(contract, declarer, tricks):
            side = declarer.side
            score = declarer_score(contract, tricks, vulnerability(board).covers(side))
            return score if side is Side.NS else -score
        case Points(ns):
            return ns
        case PassedOut():
            return 0
        case NotPlayed() | Artificial():
            return None
