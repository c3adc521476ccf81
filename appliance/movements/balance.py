"""How evenly a one-winner movement compares each pair with every other."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import comb, sqrt

from appliance.model.schedule.movement import Movement
from appliance.model.schedule.movement_template import Meeting


@dataclass(frozen=True)
class Balance:
    """Statistics of the figures that say how much each two pairs compete.

    A movement is perfectly balanced when all of those figures are equal.
    """

    count: int
    total: int
    squares: int

    @property
    def deviation(self) -> float:
        """The standard deviation of the figures, which is Manning's measure of balance."""
        return sqrt(self.count * self.squares - self.total**2) / self.count

    @property
    def quality(self) -> float:
        """Smulders' quality factor, Qf: 100 if whole figures could be spread no more evenly."""
        each, over = divmod(self.total, self.count)
        least = over * (each + 1) ** 2 + (self.count - over) * each**2
        return 100 * least / self.squares if self.squares else 100


def balance(played: Iterable[Meeting]) -> Balance:
    """Measures the balance of a movement from the meetings that are played.

    Each two pairs have a figure, which is a sum over the sets that both play. It gains 1 if they
    hold the same cards, loses 1 if they hold opposite cards at different tables, and gains the
    number of other tables that play the set if they meet on it.
    """
    meetings = list(played)
    times = Counter(each.board_set for each in meetings)
    by_pair: dict[int, list[int]] = defaultdict(lambda: [0, 0])
    by_set: dict[int, list[int]] = defaultdict(lambda: [0, 0])
    # This is what two pairs gain by meeting, compared with only holding opposite cards.
    extra: Counter[tuple[int, int]] = Counter()
    for ns, ew, board_set in meetings:
        by_pair[ns][0] |= 1 << board_set
        by_pair[ew][1] |= 1 << board_set
        by_set[board_set][0] |= 1 << ns
        by_set[board_set][1] |= 1 << ew
        extra[(ns, ew) if ns < ew else (ew, ns)] += times[board_set]
    # The squared agreements of pairs with pairs add up to those of sets with sets, which are fewer.
    squares = sum([_agreement(a, b) ** 2 for a in by_set.values() for b in by_set.values()])
    squares = (squares - sum([_agreement(each, each) ** 2 for each in by_pair.values()])) // 2
    for (one, other), more in extra.items():
        squares += more * (more + 2 * _agreement(by_pair[one], by_pair[other]))
    return Balance(comb(len(by_pair), 2), extra.total() - len(meetings), squares)


def _agreement(one: list[int], other: list[int]) -> int:
    """Returns how often two pairs or sets have the same direction, less the opposite.

    Each argument is a bit mask for North-South and another for East-West.
    """
    alike = one[0] & other[0] | one[1] & other[1]
    return alike.bit_count() - (one[0] & other[1] | one[1] & other[0]).bit_count()


# The figure is cached because it ranks a movement, and is then shown with it.
@lru_cache(maxsize=100)
def quality(movement: Movement) -> float | None:
    """Returns the movement's Qf to two places, or None if it has two winners."""
    one_winner = movement.winners == 1 and movement.played
    return round(balance(movement.played).quality, 2) if one_winner else None
