"""How evenly a one-winner movement compares each pair with every other."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from math import sqrt

from appliance.model.designs import Meeting
from appliance.model.movement import Movement


@dataclass(frozen=True)
class Balance:
    """Of the figures that say how much each two pairs compete. Perfect when all are equal."""

    count: int
    total: int
    squares: int

    @property
    def deviation(self) -> float:
        """Manning's measure."""
        return sqrt(self.count * self.squares - self.total**2) / self.count

    @property
    def quality(self) -> float:
        """Smulders' Qf: 100 where whole figures could be spread no more evenly."""
        each, over = divmod(self.total, self.count)
        least = over * (each + 1) ** 2 + (self.count - over) * each**2
        return 100 * least / self.squares if self.squares else 100


def competition(played: Iterable[Meeting]) -> dict[tuple[int, int], int]:
    """For each two pairs, lower number first, a sum over the sets that both play.

    It gains 1 if they hold the same cards, loses 1 if they hold opposite cards at different
    tables, and gains the number of other tables that play the set if they meet on it.
    """
    meetings = list(played)
    times = Counter(each.board_set for each in meetings)
    sets: dict[int, int] = defaultdict(int)  # a bit for each set that the pair plays
    as_ns: dict[int, int] = defaultdict(int)
    for ns, ew, board_set in meetings:
        sets[ns] |= 1 << board_set
        sets[ew] |= 1 << board_set
        as_ns[ns] |= 1 << board_set
    figures = {}
    for one, other in combinations(sorted(sets), 2):
        both = sets[one] & sets[other]
        opposed = both & (as_ns[one] ^ as_ns[other])
        figures[one, other] = both.bit_count() - 2 * opposed.bit_count()
    for ns, ew, board_set in meetings:
        figures[min(ns, ew), max(ns, ew)] += times[board_set]
    return figures


def balance(played: Iterable[Meeting]) -> Balance:
    figures = competition(played).values()
    return Balance(len(figures), sum(figures), sum([each * each for each in figures]))


def quality(movement: Movement) -> float | None:
    """Qf to two places. With two winners it has no meaning."""
    one_winner = movement.winners == 1 and movement.played
    return round(balance(movement.played).quality, 2) if one_winner else None
