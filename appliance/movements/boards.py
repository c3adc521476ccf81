"""Works out where the boards are: on which tables, shared, or resting on a relay."""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from appliance.model.schedule.movement import Movement
from appliance.model.schedule.movement_template import Rounds

MOST_COPIES = 4


class Relay(NamedTuple):
    """Sets that are on no table in round 1, in the order in which they come into play."""

    feeds: int  # This is the room's number for the table that takes boards from the relay.
    fed_by: int | None  # This is the next table up, if the relay stands between the two.
    sets: tuple[int, ...]
    copy: int


def copy_at(movement: Movement) -> tuple[int, ...]:
    """Returns, for each table, which copy of the duplicated boards it uses."""
    if movement.copies == 1:
        return (1,) * movement.design.tables
    return _copies(movement.design.rounds, movement.copies)


def sharing(movement: Movement) -> dict[int, list[tuple[int, ...]]]:
    """Returns, by round, each group of tables that shares one physical set of boards."""
    copies, found = copy_at(movement), {}
    for round, meetings in enumerate(movement.seating, 1):
        users = defaultdict(list)
        for table, copy, each in zip(movement.tables, copies, meetings, strict=True):
            if all(each):
                users[each.board_set, copy].append(table)
        if groups := [tuple(tables) for tables in users.values() if len(tables) > 1]:
            found[round] = groups
    return found


def most_copies(movement: Movement) -> int:
    """Returns how many identical sets of boards may be used: one, unless tables would share."""
    return MOST_COPIES if movement.copies > 1 or sharing(movement) else 1


def is_usual_sharing(times: int, rounds: int) -> bool:
    """Whether tables that share boards so many times are described as sharing all night.

    A round that one of two sharing tables sits out does not make the sharing occasional.
    """
    return 3 * times >= 2 * rounds


def relays(movement: Movement) -> list[Relay]:
    """Returns the relays that must be set out before round 1."""
    copies, first = copy_at(movement), movement.schedule[0]
    seen = {(each.board_set, copy) for each, copy in zip(first, copies, strict=True)}
    used = {
        (each.board_set, copy)
        for meetings in movement.seating
        for each, copy in zip(meetings, copies, strict=True)
        if all(each)
    }
    waiting = defaultdict(list)
    for meetings in movement.schedule[1:]:
        for index, each in sorted(enumerate(meetings), key=lambda at: not all(at[1])):
            if (boards := (each.board_set, copies[index])) in used and boards not in seen:
                seen.add(boards)
                waiting[index].append(each.board_set)
    return [
        Relay(movement.tables[index], _fed_by(movement, index, sets), tuple(sets), copies[index])
        for index, sets in sorted(waiting.items())
    ]


def holds_boards_at_first(movement: Movement) -> list[bool]:
    """Returns, for each table, whether it has boards in round 1.

    A half table has none if its boards are in play somewhere else.
    """
    first = list(zip(movement.seating[0], copy_at(movement), strict=True))
    in_play = {(each.board_set, copy) for each, copy in first if all(each)}
    return [
        all(each) or bool(each.board_set and (each.board_set, copy) not in in_play)
        for each, copy in first
    ]


def _fed_by(movement: Movement, index: int, waiting: list[int]) -> int | None:
    rounds = movement.design.rounds[movement.rounds_skipped :]
    ring = [at for at, each in enumerate(rounds[0]) if each.board_set]
    if index not in ring:
        return None
    above = ring[(ring.index(index) + 1) % len(ring)]
    arrivals = [each[index].board_set for each in rounds[1 : len(waiting) + 2]]
    return movement.tables[above] if arrivals == [*waiting, rounds[0][above].board_set] else None


@lru_cache(maxsize=8)
def _copies(rounds: Rounds, most: int) -> tuple[int, ...]:
    """Gives each table in turn the copy of the boards that leaves it sharing least."""
    # For each table, this counts the rounds in which each lower table needs the same set.
    clashes: dict[int, Counter[int]] = defaultdict(Counter)
    for meetings in rounds:
        users = defaultdict(list)
        for index, each in enumerate(meetings):
            if each.board_set:
                users[each.board_set].append(index)
        for tables in users.values():
            for lower, higher in combinations(tables, 2):
                clashes[higher][lower] += 1
    copies: list[int] = []
    for index in range(len(rounds[0])):
        shared = dict.fromkeys(range(1, most + 1), 0)
        for lower, times in clashes[index].items():
            shared[copies[lower]] += times
        copies.append(min(shared, key=shared.__getitem__))
    return tuple(copies)
