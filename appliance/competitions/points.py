"""The points for a place on KBS's three scales: Wilsons, Ruff points, and win, place and show.

They are worked out for all the places of one ranking together.
"""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from math import ceil
from typing import NamedTuple

_PODIUM: tuple[int, ...] = (3, 2, 1)
_LEAST_WILSONS = 6
_FEWEST_TABLES_FOR_TWO = 5


class PlacePoints(NamedTuple):
    """The points that one place earns on each scale."""

    tied: bool
    wilsons: int
    ruff: int
    podium: Fraction | int


UNPLACED = PlacePoints(False, 0, 0, 0)


@lru_cache(maxsize=512)
def wilson_scale(pairs: int, boards: int, winners: int) -> tuple[int, ...]:
    """Returns the Wilsons for each place that earns any, first place first.

    `pairs` counts both directions, and `boards` is the fewest that any of them played.
    """
    tables, share = pairs // 2, 4 if boards < 18 else 3 if boards <= 35 else 2
    if winners == 1:
        awards, step = ceil(2 * tables / share), 6
    elif tables >= _FEWEST_TABLES_FOR_TWO:
        awards, step = ceil(tables / share), 10
    else:
        return ()
    return tuple(step * each for each in range(awards, 0, -1))


@lru_cache(maxsize=2048)
def by_place(places: tuple[int, ...], scale: tuple[int, ...]) -> dict[int, PlacePoints]:
    """Returns the points for each place in a ranking. `places` must be in order.

    Pairs that tie share what the places that they cover are worth.
    """
    earned = {}
    above = 0
    for place, sharing in Counter(places).items():
        covered = slice(above, above + sharing)
        wilsons, podium = sum(scale[covered]), sum(_PODIUM[covered])
        above += sharing
        earned[place] = PlacePoints(
            sharing > 1,
            wilsons and max(_LEAST_WILSONS, wilsons // sharing),
            2 * (len(places) - above) + sharing - 1,
            Fraction(podium, sharing) if podium % sharing else podium // sharing,
        )
    return earned
