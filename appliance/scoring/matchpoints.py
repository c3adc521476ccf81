"""Matchpoints on one board (Law 78A), two for a win and one for a tie."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from appliance.model.outcomes import AVERAGE_MINUS, AVERAGE_PLUS, Artificial


def top(expected: int) -> int:
    """The most that a board with `expected` results can give."""
    return max(0, 2 * (expected - 1))


def matchpoints(scores: Iterable[int], expected: int) -> dict[int, Fraction]:
    """What each score in one direction is worth, scaled by Neuberg to `expected` results."""
    frequencies = Counter(scores)
    actual = frequencies.total()
    worth = {}
    beaten = 0
    for score in sorted(frequencies):
        worth[score] = Fraction(expected * (2 * beaten + frequencies[score]) - actual, actual)
        beaten += frequencies[score]
    return worth


def artificial_share(award: Artificial, own_share: Fraction | None) -> Fraction:
    """The share of a top for an artificial score (Law 12C2).

    Average plus is never less, and average minus never more, than `own_share`: what the pair
    scored on the boards it really played.
    """
    share = Fraction(award.percent, 100)
    if own_share is None:
        return share
    if award == AVERAGE_PLUS:
        return max(share, own_share)
    if award == AVERAGE_MINUS:
        return min(share, own_share)
    return share
