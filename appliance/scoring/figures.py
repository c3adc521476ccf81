"""Exact figures: adding them quickly, and rounding them for display only."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from math import lcm


def total(figures: Iterable[Fraction]) -> Fraction:
    """The same as `sum`, several times faster: it reduces once, not after every addition."""
    ratios = [figure.as_integer_ratio() for figure in figures]
    common = lcm(*{denominator for _, denominator in ratios})
    return Fraction(sum([above * (common // below) for above, below in ratios]), common)


def rounded(figure: Fraction) -> Decimal:
    """To two places, with an exact half going away from zero."""
    above, below = figure.as_integer_ratio()
    hundredths = (200 * abs(above) + below) // (2 * below)
    return Decimal(hundredths if above >= 0 else -hundredths).scaleb(-2)


def brief(figure: Fraction) -> str:
    """Matchpoints as a traveller shows them: `7` when whole, else `6.20`."""
    return str(figure.numerator if figure.denominator == 1 else rounded(figure))
