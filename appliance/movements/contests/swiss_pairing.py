"""Decides who meets whom in the next round of a Swiss."""

from collections.abc import Collection, Sequence
from itertools import combinations
from typing import TypeVar

_Who = TypeVar("_Who")
_Meetings = list[tuple[int, ...]]


def draw(
    ranked: Sequence[_Who],
    met: Collection[frozenset[_Who]],
    had_bye: Collection[_Who] = (),
    triangle: bool = False,
) -> list[tuple[_Who, ...]]:
    """Returns the next round's matches, best first, and for an odd number a bye or triangle.

    It is a matching of least cost. A rematch or a second bye costs more than any draw without one,
    so there are as few as can be. Then the cost is the square of the gap in the ranking, weighted
    towards the top. `had_bye` includes those that have been in a triangle.
    """
    places = {each: place for place, each in enumerate(ranked)}
    known = (each for each in met if all(who in places for who in each))
    before = {frozenset(places[who] for who in each) for each in known}
    rested = {places[each] for each in had_bye if each in places}
    everybody = list(range(len(ranked)))
    if triangle and len(ranked) % 2 and len(ranked) > 1:
        meetings = _with_triangle(everybody, before, rested)
    else:
        meetings = _matched(everybody, before, rested)
    meetings.sort(key=lambda each: (len(each) != 2, each))
    return [tuple(ranked[place] for place in each) for each in meetings]


def forces_rematch(meetings: Sequence[tuple[_Who, ...]], met: Collection[frozenset[_Who]]) -> bool:
    """Whether a draw with a triangle forces a rematch in either of its two rounds.

    In those rounds the other teams must find two opponents among themselves.
    """
    first = [frozenset(two) for each in meetings for two in combinations(each, 2)]
    others = [who for each in meetings if len(each) == 2 for who in each]
    every = [*met, *first, *map(frozenset, draw(others, [*met, *first]))]
    return len(set(every)) - len(set(met)) < len(every) - len(met)


def _matched(places: list[int], met: set[frozenset[int]], rested: set[int]) -> _Meetings:
    # This brings in NumPy, which is too large to load on a night that has no Swiss.
    import rustworkx

    size = max(places, default=0) + 1
    repeat = 4 * size**4
    costs = [
        (i, j, (b - a) ** 2 * (2 * size - a) + (repeat if frozenset((a, b)) in met else 0))
        for (i, a), (j, b) in combinations(enumerate(places), 2)
    ]
    if len(places) % 2:
        costs += [
            (i, len(places), (size - a) ** 2 * 2 * size + (repeat if a in rested else 0))
            for i, a in enumerate(places)
        ]
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list([(i, j, 2 * repeat - cost) for i, j, cost in costs])
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [tuple(places[at] for at in sorted(each) if at < len(places)) for each in pairs]


def _with_triangle(places: list[int], met: set[frozenset[int]], rested: set[int]) -> _Meetings:
    """Returns a draw whose triangle is the lowest three teams that leave no rematch.

    Teams that have not been in a triangle are preferred.
    """

    def rematches(meetings: _Meetings) -> int:
        return sum(frozenset(two) in met for each in meetings for two in combinations(each, 2))

    def unsuitable(three: tuple[int, ...]) -> tuple[int, int, int]:
        return rematches([three]), len(rested.intersection(three)), -sum(three)

    best: _Meetings = []
    for three in sorted(combinations(places, 3), key=unsuitable):
        if best and rematches([three]) >= rematches(best):
            break
        meetings = [*_matched([each for each in places if each not in three], met, set()), three]
        if not best or rematches(meetings) < rematches(best):
            best = meetings
    return best
