"""The tricks that each declarer takes with all four hands in view, and par."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple, Self

from appliance.bridge.boards import Vulnerability
from appliance.bridge.contracts import BOOK, LEVELS, Contract, Risk, Strain
from appliance.bridge.deals import Deal
from appliance.bridge.law77 import declarer_score
from appliance.bridge.seats import Seat, Side

# As in PBN's DoubleDummyTricks.
CELLS = tuple(product((*Side.NS.seats, *Side.EW.seats), list(Strain)[::-1]))
_PLACES = {cell: place for place, cell in enumerate(CELLS)}
_BIDS = tuple(product(LEVELS, Strain))


@dataclass(frozen=True)
class Makeable:
    """In the order of `CELLS`. None is some number under seven."""

    counts: tuple[int | None, ...]

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls(tuple(None if each == "-" else int(each, 16) for each in text))

    def tricks(self, declarer: Seat, strain: Strain) -> int | None:
        return self.counts[_PLACES[declarer, strain]]

    def level(self, declarer: Seat, strain: Strain) -> int | None:
        """The highest that makes."""
        return max(0, (self.tricks(declarer, strain) or 0) - BOOK) or None

    @property
    def exact(self) -> bool:
        return None not in self.counts

    def __str__(self) -> str:
        return "".join("-" if each is None else f"{each:x}" for each in self.counts)


def rough_tricks(deal: Deal, side: Side, strain: Strain) -> float:
    """Without double dummy: a trick for two or three points, and one for each trump."""
    spare = sum(map(deal.points, side.seats)) - 20
    if strain is Strain.NOTRUMP:
        return 6.1 + 0.48 * spare
    return 0.2 + 0.37 * spare + deal.fit(side, strain)


class ParContract(NamedTuple):
    contract: Contract
    by: str  # a seat's letter, or both of a side's
    tricks: int

    @property
    def margin(self) -> str:
        over = self.tricks - self.contract.tricks_needed
        return f"{over:+}" if over else ""


class Par(NamedTuple):
    score: int  # North-South's
    contracts: tuple[ParContract, ...]  # none if the board should be passed out


@lru_cache(maxsize=128)
def par(makeable: Makeable, dealer: Seat, vulnerable: Vulnerability) -> Par | None:
    """Where the bidding stops if neither side can gain by going on, and all that fails is doubled.

    The cost of a sacrifice needs exact counts.
    """
    if not makeable.exact:
        return None
    ends = {
        (bid, side): _ending(makeable, vulnerable, side, *bid) for bid in _BIDS for side in Side
    }
    worth: dict[tuple[tuple[int, Strain], Side], int] = {}  # to the bidder, after the best reply
    best: dict[Side, list[int]] = {side: [] for side in Side}  # among the higher bids
    for bid in reversed(_BIDS):
        for side in Side:
            worth[bid, side] = min([ends[bid, side][0], *(-each for each in best[side.other])])
        best = {side: [max([worth[bid, side], *best[side]])] for side in Side}
    first = dealer.side
    value = max(best[first][0], -max(0, best[first.other][0]))
    contracts: dict[tuple[Strain, Side], ParContract] = {}
    for side, due in ((first, value), (first.other, -value)):
        for bid in reversed(_BIDS):  # down to a bid that the opponents would be glad to play in
            score, contract = ends[bid, side]
            if score == worth[bid, side] == due:
                contracts[bid[1], side] = contract
            if ends[bid, side.other][0] > -due:
                break
    return Par(value if first is Side.NS else -value, tuple(contracts.values()))


def _ending(
    makeable: Makeable, vulnerable: Vulnerability, side: Side, level: int, strain: Strain
) -> tuple[int, ParContract]:
    taken = {seat: makeable.tricks(seat, strain) or 0 for seat in side.seats}
    most = max(taken.values())
    contract = Contract(level, strain, Risk.UNDOUBLED if most >= level + BOOK else Risk.DOUBLED)
    by = "".join(seat for seat in taken if taken[seat] == most)
    return declarer_score(contract, most, vulnerable.covers(side)), ParContract(contract, by, most)
