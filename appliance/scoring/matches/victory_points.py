"""Victory point scales. Each gives one side's share, from its own margin or percentage."""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import ceil, floor, log, sqrt

from appliance.scoring.figures import round_half_away

VPS_PER_MATCH = 20  # The two sides share this many VPs.
_R = ((sqrt(5) - 1) / 2) ** 3

# This is the EBU's scale. The key is the most boards in a match, and the values are the highest
# percentages, in hundredths, for 10, 11, ... 19 VPs.
_SWISS_PAIRS = {
    4: (5092, 5280, 5471, 5670, 5880, 6108, 6363, 6661, 7036, 7595),
    6: (5078, 5239, 5402, 5572, 5751, 5945, 6162, 6417, 6737, 7213),
    9: (5065, 5198, 5333, 5474, 5623, 5783, 5964, 6175, 6440, 6835),
    13: (5054, 5165, 5278, 5395, 5519, 5653, 5804, 5980, 6201, 6530),
    19: (5045, 5138, 5232, 5330, 5434, 5545, 5671, 5818, 6003, 6278),
    27: (5038, 5116, 5194, 5277, 5363, 5457, 5562, 5685, 5840, 6071),
}
_HALF_MATCH = {  # These are for 5, 6, ... 9 VPs out of 10.
    2: (5186, 5570, 5994, 6512, 7315),
    3: (5159, 5487, 5848, 6289, 6975),
    4: (5132, 5403, 5703, 6070, 6638),
    6: (5109, 5336, 5586, 5892, 6366),
    9: (5092, 5281, 5493, 5745, 6141),
    13: (5077, 5236, 5410, 5624, 5956),
}


def by_table(margin: int, most: Sequence[int]) -> int:
    """Looks up the VPs for a margin.

    `most` has the largest margin for a draw, for one more VP, and so on.
    """
    gained = bisect_left(most, abs(margin))
    return len(most) + (gained if margin > 0 else -gained)


def discrete(margin: int, boards: int, half: bool = False) -> int:
    """Returns the VPs for an IMP margin on the WBF's discrete scale.

    With `half`, it is the 10-0 scale for a match in a short triangle.
    """
    return by_table(margin, discrete_bands(boards, half))


@cache
def discrete_bands(boards: int, half: bool = False) -> tuple[int, ...]:
    """Returns the largest IMP margin for a draw, for one more VP, and so on."""
    draw, blitz = (5, 15 * sqrt(boards / 2)) if half else (10, 15 * sqrt(boards))
    most = [floor(blitz * log(1 - (1 - _R) * (k + 0.5) / draw) / log(_R)) for k in range(draw)]

    def width(k: int) -> int:
        return most[k] - most[k - 1] if k else 2 * most[0] + 1

    # No band may be narrower than the one before.
    while (k := next((k for k in range(draw - 1) if width(k + 1) < width(k)), None)) is not None:
        most[k] -= 1
    return tuple(max(0, each) for each in most)


def continuous(margin: int, boards: int) -> Fraction:
    """Returns the VPs for an IMP margin on the WBF's continuous scale."""
    scale = _continuous(boards)
    won = Fraction(scale[min(abs(margin), len(scale) - 1)], 100)
    return won if margin >= 0 else VPS_PER_MATCH - won


@cache
def _continuous(boards: int) -> list[int]:
    """Returns the winner's VPs, in hundredths, for each IMP margin.

    No IMP may be worth more than the one before.
    """
    blitz = 15 * sqrt(boards)
    exact = (10 + 10 * (1 - _R ** (m / blitz)) / (1 - _R) for m in range(ceil(blitz) + 1))
    scale = [min(100 * VPS_PER_MATCH, floor(100 * each + 0.5)) for each in exact]
    inner = range(1, len(scale) - 1)
    while m := next((m for m in inner if scale[m + 1] + scale[m - 1] > 2 * scale[m]), 0):
        scale[m] += 1
    return scale


def swiss_pairs(percent: Fraction, boards: int, half: bool = False) -> int:
    """Returns the VPs for a Swiss pair's percentage in a match.

    The tables go to two places, so the percentage is taken to two.
    """
    tables = _HALF_MATCH if half else _SWISS_PAIRS
    column = next((each for most, each in tables.items() if boards <= most), tables[max(tables)])
    return by_table(round_half_away(100 * (percent - 50)), [each - 5000 for each in column])
