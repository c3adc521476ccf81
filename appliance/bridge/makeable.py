"""Makeable contracts (each declarer's tricks at double dummy), and par."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple, Self

from appliance.bridge.boards import Vulnerability
from appliance.bridge.contracts import BOOK, LEVELS, Contract, Risk, Strain
from appliance.bridge.deals import Deal
from appliance.bridge.law77 import declarer_score
from appliance.bridge.seats import Seat, Side

# This is the order of PBN's DoubleDummyTricks.
CELLS = tuple(product((*Side.NS.seats, *Side.EW.seats), list(Strain)[::-1]))
_PLACES = {cell: place for place, cell in enumerate(CELLS)}
_BIDS = tuple(product(LEVELS, Strain))


@dataclass(frozen=True)
class Makeable:
    """The double dummy tricks for each declarer and strain, in the order of `CELLS`.

    None stands for an unknown number under seven.
    """

    counts: tuple[int | None, ...]

    @classmethod
    def parse(cls, text: str) -> Self:
        """Parses a hexadecimal digit for each count, with a dash for an unknown one."""
        return cls(tuple(None if each == "-" else int(each, 16) for each in text))

    def tricks(self, declarer: Seat, strain: Strain) -> int | None:
        return self.counts[_PLACES[declarer, strain]]

    def level(self, declarer: Seat, strain: Strain) -> int | None:
        """Returns the highest level that makes, or None if no contract does."""
        return max(0, (self.tricks(declarer, strain) or 0) - BOOK) or None

    @property
    def exact(self) -> bool:
        """Whether every count is known, including those under seven."""
        return None not in self.counts

    def __str__(self) -> str:
        return "".join("-" if each is None else f"{each:x}" for each in self.counts)


def estimate_tricks(deal: Deal, side: Side, strain: Strain) -> float:
    """Estimates a side's tricks without double dummy analysis.

    It allows a trick for every two or three points, and one for each trump.
    """
    spare = sum(map(deal.points, side.seats)) - 20
    if strain is Strain.NOTRUMP:
        return 6.1 + 0.48 * spare
    return 0.2 + 0.37 * spare + deal.fit(side, strain)


class ParContract(NamedTuple):
    """A contract that gives the par score, with its declarer and tricks."""

    contract: Contract
    by: str  # This is a seat's letter, or both letters of a side.
    tricks: int

    @property
    def margin(self) -> str:
        over = self.tricks - self.contract.tricks_needed
        return f"{over:+}" if over else ""


class Par(NamedTuple):
    """A board's par score, and the contracts that give it."""

    score: int  # The score is North-South's.
    contracts: tuple[ParContract, ...]  # There are none if the board should be passed out.


@lru_cache(maxsize=128)
def par(makeable: Makeable, dealer: Seat, vulnerable: Vulnerability) -> Par | None:
    """Returns par: where the bidding stops if neither side can gain by going on.

    Every contract that fails is doubled. The cost of a sacrifice needs exact counts, so without
    them this returns None.
    """
    if not makeable.exact:
        return None
    ends = {
        (bid, side): _final_contract(makeable, vulnerable, side, *bid)
        for bid in _BIDS
        for side in Side
    }
    # This is each bid's value to the bidder, after the opponents' best reply.
    worth: dict[tuple[tuple[int, Strain], Side], int] = {}
    # This is each side's best value among the higher bids.
    best: dict[Side, list[int]] = {side: [] for side in Side}
    for bid in reversed(_BIDS):
        for side in Side:
            worth[bid, side] = min([ends[bid, side][0], *(-each for each in best[side.other])])
        best = {side: [max([worth[bid, side], *best[side]])] for side in Side}
    first = dealer.side
    value = max(best[first][0], -max(0, best[first.other][0]))
    contracts: dict[tuple[Strain, Side], ParContract] = {}
    for side, due in ((first, value), (first.other, -value)):
        # Go down as far as a bid that the opponents would be glad to play in.
        for bid in reversed(_BIDS):
            score, contract = ends[bid, side]
            if score == worth[bid, side] == due:
                contracts[bid[1], side] = contract
            if ends[bid, side.other][0] > -due:
                break
    return Par(value if first is Side.NS else -value, tuple(contracts.values()))


def _final_contract(
    makeable: Makeable, vulnerable: Vulnerability, side: Side, level: int, strain: Strain
) -> tuple[int, ParContract]:
    """Returns the side's score and contract if the auction ends at this bid."""
    taken = {seat: makeable.tricks(seat, strain) or 0 for seat in side.seats}
    most = max(taken.values())
    contract = Contract(level, strain, Risk.UNDOUBLED if most >= level + BOOK else Risk.DOUBLED)
    by = "".join(seat for seat in taken if taken[seat] == most)
    return declarer_score(contract, most, vulnerable.covers(side)), ParContract(contract, by, most)
