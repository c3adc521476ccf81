"""Which scores can come about on a board."""

from functools import cache
from itertools import product

from appliance.bridge.boards import Vulnerability
from appliance.bridge.contracts import LEVELS, TRICKS, Contract, Risk, Strain
from appliance.bridge.law77 import declarer_score
from appliance.bridge.seats import Side


@cache
def possible_scores(vulnerable: Vulnerability) -> frozenset[int]:
    """Returns every score that North-South can get, including 0 for a board passed out."""
    contracts = [Contract(*each) for each in product(LEVELS, Strain, Risk)]
    return frozenset({0}) | {
        sign * declarer_score(contract, tricks, vulnerable.covers(side))
        for side, sign in ((Side.NS, 1), (Side.EW, -1))
        for contract, tricks in product(contracts, TRICKS)
    }
