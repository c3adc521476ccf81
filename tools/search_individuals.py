"""Finds the first rounds in `appliance/movements/contests/individuals.txt`, by simulated annealing.

    python -m tools.search_individuals > appliance/movements/contests/individuals.txt

Nobody may play a board twice or have a partner twice. Within that it avoids sharing, and evens out
how much each two players compete with one another.
"""

from collections import Counter
from itertools import combinations
from math import exp
from random import Random

# For each number of players, these are the lengths of the cycles, which are also the numbers of
# rounds.
_ROUNDS = {
    8: [7],
    9: [9],
    10: [10],
    11: [11],
    12: [11],
    13: [13],
    14: [14],
    15: [15],
    16: [15, 8],
    17: [8],
    18: [9],
    19: [9],
    20: [10],
    21: [7, 10],
    22: [11],
    23: [11],
    24: [8, 12],
    25: [8, 12],
    26: [13],
    27: [9, 13],
    28: [9, 14],
}
_STEPS, _TRIES = 30_000, 3
_FAULT, _SHARING = 6.0, 4.5
_NOTE = """\
Made by tools/search_individuals.py. Each line has the players, the rounds, and the first round's
tables as North,South,East,West/set. Every round adds one to each set, and moves each player on by
one within their run of as many numbers as there are rounds. Anybody beyond the last run stays."""


class _Search:
    """The search for one size of movement. Players and sets count from 0 here."""

    def __init__(self, players: int, rounds: int) -> None:
        self.players, self.rounds, self.tables = players, rounds, players // 4
        self.moving = players // rounds * rounds
        couples = list(combinations(range(players), 2))
        self.kind = [[0] * players for _ in range(players)]
        kinds: dict[tuple[int, int], int] = {}
        for a, b in couples:
            shifts = (sorted((self.after(a, n), self.after(b, n))) for n in range(rounds))
            first, second = min(shifts)
            self.kind[a][b] = self.kind[b][a] = kinds.setdefault((first, second), len(kinds))
        sizes = Counter(self.kind[a][b] for a, b in couples)
        self.sizes = [sizes[each] for each in range(len(kinds))]

    def after(self, player: int, steps: int) -> int:
        if player >= self.moving:
            return player
        return player - player % self.rounds + (player + steps) % self.rounds

    def cost(self, order: list[int], sets: list[int]) -> tuple[int, float]:
        """Returns a first round's number of faults, and its cost.

        Every set is alike, so only the first is looked at.
        """
        seated = order[: 4 * self.tables]
        holders = [self.after(player, -sets[at // 4]) for at, player in enumerate(seated)]
        partners = Counter(self.kind[a][b] for a, b in zip(seated[::2], seated[1::2], strict=True))
        waiting = Counter(each // self.rounds for each in order[len(seated) :])
        runs = self.moving // self.rounds
        faults = len(holders) - len(set(holders)) + waiting[runs]
        faults += sum(n * self.rounds // self.sizes[kind] - 1 for kind, n in partners.items())
        faults += max(waiting.values(), default=0) > -(-waiting.total() // runs)
        rivalry = [0] * len(self.sizes)
        for (i, a), (j, b) in combinations(enumerate(holders), 2):
            alike = 1 if i & 2 == j & 2 else -1
            if a != b:
                rivalry[self.kind[a][b]] += alike * (1 - self.tables if i // 4 == j // 4 else 1)
        squares = sum(each**2 / size for each, size in zip(rivalry, self.sizes, strict=True))
        spread = squares * self.rounds**2 / sum(self.sizes) / self.tables
        return faults, _FAULT * faults + _SHARING * (len(sets) - len(set(sets))) + spread

    def anneal(self, random: Random) -> tuple[float, list[int], list[int]]:
        order = random.sample(range(self.players), self.players)
        sets = random.sample(range(self.rounds), self.tables)
        best, (_, now) = (float("inf"), order, sets), self.cost(order, sets)
        for step in range(_STEPS):
            new_order, new_sets = order.copy(), sets.copy()
            if random.random() < 0.15:
                new_sets[random.randrange(self.tables)] = random.randrange(self.rounds)
            else:
                i, j = random.sample(range(self.players), 2)
                new_order[i], new_order[j] = order[j], order[i]
            faults, cost = self.cost(new_order, new_sets)
            if cost <= now or random.random() < exp((now - cost) / (2.3 - 2 * step / _STEPS)):
                order, sets, now = new_order, new_sets, cost
                if not faults and cost < best[0]:
                    best = (cost, order, sets)
        return best


def main() -> None:
    print(_NOTE, end="\n\n")
    for players, lengths in _ROUNDS.items():
        for rounds in lengths:
            search, random = _Search(players, rounds), Random(100 * players + rounds)
            found = [search.anneal(random) for _ in range(_TRIES)]
            while min(found)[0] == float("inf"):
                found.append(search.anneal(random))
            _, order, sets = min(found)
            tables = (
                ",".join(str(player + 1) for player in order[4 * at : 4 * at + 4]) + f"/{each + 1}"
                for at, each in enumerate(sets)
            )
            print(players, rounds, *tables, flush=True)


if __name__ == "__main__":
    main()
