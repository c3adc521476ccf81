"""Matchpoints on one board (Law 78A), two for a win and one for a tie.

Each function takes the scores of one direction, and gives what each is worth.
"""

from collections.abc import Iterator, Mapping
from fractions import Fraction

# A result counts 1 towards its score's frequency, and part of a ruling counts its weight.
Frequencies = Mapping[int, Fraction | int]


def top(expected: int) -> int:
    """Returns the most matchpoints that a board with `expected` results can give."""
    return max(0, 2 * (expected - 1))


def results_in(field: Frequencies) -> int:
    return int(sum(field.values()))


def unscaled(field: Frequencies) -> Iterator[tuple[int, Fraction | int]]:
    """Yields each score with its matchpoints against these scores alone."""
    beaten: Fraction | int = 0
    for score in sorted(field):
        yield score, 2 * beaten + field[score] - 1
        beaten += field[score]


def neuberg(field: Frequencies, expected: int) -> dict[int, Fraction]:
    """Returns each score's matchpoints, scaled to `expected` results by Neuberg's formula."""
    actual = results_in(field)
    return {score: Fraction((m + 1) * expected - actual, actual) for score, m in unscaled(field)}


def by_hand(field: Frequencies, lines: int) -> dict[int, Fraction]:
    """Returns each score's matchpoints, counting as a tie each line that is not compared."""
    others = lines - results_in(field)
    return {score: Fraction(m + others) for score, m in unscaled(field)}


def is_small_group(results: int, expected: int) -> bool:
    """Whether there are only two or three results, and at most a third of the usual."""
    return results in (2, 3) and 3 * results <= expected


def small_group(field: Frequencies, top: int) -> dict[int, Fraction]:
    """Returns a small group's matchpoints: 65% and 55% for two; 70%, 60% and 50% for three."""
    average = results_in(field) - 1
    return {score: top * Fraction(60 + 5 * (m - average), 100) for score, m in unscaled(field)}
