"""Looks for better-balanced schedules than those in `appliance/movements/searched.txt`.

    python -m tools.search_movements balanced 8x12 9x12 --seconds 60 --seed 1 [--write]

A Howell starts from a random first round, which is cycled. The directions at each table are then
annealed: round by round for `balanced` and `mitchell`, and for all rounds at once for `familiar`.
A schedule is replaced only by one that has a higher Qf and no more sharing.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, permutations, product
from math import exp
from pathlib import Path
from random import Random

from appliance.model.schedule.movement_template import Family, Meeting, Round, Rounds
from appliance.movements import searched
from appliance.movements.balance import balance
from appliance.movements.howell import cycle
from appliance.movements.mitchell import mitchells
from appliance.movements.searched import SearchKind

_FILE = Path(searched.__file__).with_name(searched.FILE_NAME)
_HOT, _COLD, _MOVES = 60, 3, 60_000
_TRIES_BEFORE_SHARING = 20_000


def candidates(kind: SearchKind, tables: int, rounds: int, random: Random) -> Iterator[Rounds]:
    """Yields random schedules, each with its directions optimised, without end."""
    while True:
        if kind is SearchKind.MITCHELL:
            plain = (Family.MITCHELL, Family.RELAY)
            schedule = next(each for each in mitchells(tables) if each.family in plain).rounds
        else:
            schedule = _howell(tables, rounds, random)
        if kind is SearchKind.FAMILIAR:
            yield _best_fixed_directions(schedule[0], rounds)
        else:
            yield _settled(_annealed(schedule, random), kind)


def merit(schedule: Rounds) -> tuple[float, int]:
    """Returns a schedule's Qf, and the negated number of times that a table shares."""
    shared = sum(len(each) - len({meeting.board_set for meeting in each}) for each in schedule)
    return round(balance(chain(*schedule)).quality, 2), -shared


def _howell(tables: int, rounds: int, random: Random) -> Rounds:
    """Returns a random Howell.

    With more rounds than opponents, everybody goes round twice, on two runs of sets.
    """
    laps = 1 if rounds < 2 * tables else 2
    length = rounds // laps
    tries = 0
    while True:
        tries += 1
        pairings = [_pairing(tables, length, random) for _ in range(laps)]
        if firsts := _with_sets(pairings, length, tries > _TRIES_BEFORE_SHARING, random):
            break
    if laps == 1:
        return cycle(_boards_down(firsts[0], length), length)

    def later(number: int, steps: int) -> int:
        return number - (number - 1) % length + (number - 1 + steps) % length

    def moved(each: Meeting, steps: int) -> Meeting:
        ns, ew = (later(pair, steps) if pair <= length else pair for pair in each[:2])
        return Meeting(ns, ew, later(each.board_set, steps))

    return tuple(
        tuple(moved(each, steps) for each in sorted(first, key=lambda m: max(m[:2]) > length))
        for first in firsts
        for steps in range(length)
    )


def _pairing(tables: int, moving: int, random: Random) -> list[tuple[int, int]]:
    """Returns random opponents for the first round, such that no two pairs meet twice.

    No two tables of moving pairs have the same gap between their numbers.
    """
    while True:
        free = random.sample(range(1, moving + 1), moving)
        pairing = [(stays, free.pop()) for stays in range(moving + 1, 2 * tables + 1)]
        gaps: set[int] = set()
        while free:
            one = free.pop()
            fits = (p for p in free if (p - one) % moving not in gaps and 2 * (p - one) % moving)
            if (other := next(fits, None)) is None:
                break
            free.remove(other)
            gaps |= {(other - one) % moving, (one - other) % moving}
            pairing.append((one, other))
        if len(pairing) == tables:
            return pairing


def _with_sets(
    pairings: list[list[tuple[int, int]]], length: int, may_share: bool, random: Random
) -> list[Round] | None:
    """Gives each first-round table a set so that nobody plays one twice, or returns None.

    No two moving pairs are the same distance from their sets.
    """
    sets = range(1, length * len(pairings) + 1)
    taken: set[tuple[int, int]] = set()
    firsts = []
    for pairing in pairings:
        first: list[Meeting] = []
        for pairs in reversed(pairing):
            out = [each.board_set for each in first]
            for board_set in sorted(random.sample(sets, len(sets)), key=out.count):
                run = (board_set - 1) // length
                marks = {(run, (p - board_set) % length if p <= length else p) for p in pairs}
                if not marks & taken and (may_share or board_set not in out):
                    break
            else:
                return None
            taken |= marks
            first.append(Meeting(*pairs, board_set))
        firsts.append(tuple(first))
    return firsts


def _boards_down(first: Round, sets: int) -> Round:
    """Sorts the tables by set, from set 1, with the highest pair at the last table."""
    last = max(first, key=lambda each: max(each[:2]))
    ordered = sorted(first, key=lambda each: ((each[2] - last[2] - 1) % sets, each is last))
    lowest = ordered[0].board_set
    return tuple(each._replace(board_set=(each[2] - lowest) % sets + 1) for each in ordered)


def _turned(meeting: Meeting) -> Meeting:
    return Meeting(meeting.ew, meeting.ns, meeting.board_set)


def _best_fixed_directions(first: Round, rounds: int) -> Rounds:
    ways = product(*((each, _turned(each)) for each in first[:-1]))
    return max((cycle((*way, first[-1]), rounds) for way in ways), key=merit)


def _annealed(schedule: Rounds, random: Random) -> Rounds:
    meetings = list(chain(*schedule))
    pairs = range(max(max(each[:2]) for each in meetings) + 1)
    figures = [[0 for _ in pairs] for _ in pairs]
    plays = defaultdict(list)
    for index, each in enumerate(meetings):
        plays[each.board_set].append(index)
    for indexes in plays.values():  # This works out the figures that `balance` describes.
        seats = [(pair, side, at) for at in indexes for side, pair in enumerate(meetings[at][:2])]
        for (one, side, at), (other, other_side, other_at) in permutations(seats, 2):
            met, alike = at == other_at, side == other_side
            figures[one][other] += len(indexes) - 1 if met else 1 if alike else -1

    best, lowest, level = list(meetings), 0, 0
    for move in range(_MOVES):
        index = random.randrange(len(meetings))
        ns, ew, board_set = meetings[index]
        others = [meetings[at] for at in plays[board_set] if at != index]
        of_ns, of_ew = figures[ns], figures[ew]
        rise = sum([16 + 4 * (of_ns[e] + of_ew[n] - of_ns[n] - of_ew[e]) for n, e, _ in others])
        heat = _HOT * (_COLD / _HOT) ** (move / _MOVES)
        if rise > 0 and random.random() >= exp(-rise / heat):
            continue
        for n, e, _ in others:
            for one, other, change in ((ns, n, -2), (ew, e, -2), (ns, e, 2), (ew, n, 2)):
                figures[one][other] += change
                figures[other][one] += change
        meetings[index] = _turned(meetings[index])
        level += rise
        if level < lowest:
            best, lowest = list(meetings), level
    tables = len(schedule[0])
    return tuple(tuple(best[at : at + tables]) for at in range(0, len(best), tables))


def _settled(schedule: Rounds, kind: SearchKind) -> Rounds:
    """Switches the directions on whole sets, so that stationary pairs keep their seats.

    Switching every play of a set changes no comparison.
    """
    if kind is SearchKind.MITCHELL:
        wrong = {each.board_set for each in schedule[0] if each.ns > each.ew}
    else:
        highest = 2 * len(schedule[0])
        wrong = {each.board_set for each in chain(*schedule) if each.ew == highest}
    return tuple(
        tuple(_turned(m) if m.board_set in wrong else m for m in each) for each in schedule
    )


def _write(heading: searched.ScheduleKey, schedule: Rounds) -> None:
    text = _FILE.read_text(encoding="ascii")
    kept = schedule[:1] if heading[0] is SearchKind.FAMILIAR else schedule
    blocks = [text.partition("\n\n")[0]]
    for (kind, tables, rounds), rows in sorted({**searched.read(text), heading: kept}.items()):
        lines = (" ".join("{}-{}/{}".format(*each) for each in row) for row in rows)
        blocks.append("\n".join([f"{kind} {tables}x{rounds}", *lines]))
    _FILE.write_text("\n\n".join(blocks) + "\n", encoding="ascii")


def _search(heading: searched.ScheduleKey, seconds: float, seed: int, write: bool) -> None:
    kind, tables, rounds = heading
    best = searched.schedules().get(heading)
    if best and kind is SearchKind.FAMILIAR:
        best = cycle(best[0], rounds)
    before, end = best and merit(best)[0], time.monotonic() + seconds
    for each in candidates(kind, tables, rounds, Random(seed)):
        if best is None or (merit(each) > merit(best) and merit(each)[1] >= merit(best)[1]):
            best = each
        if time.monotonic() > end or merit(best) == (100, 0):
            break
    assert best
    print(f"{kind} {tables}x{rounds}: Qf {merit(best)[0]:.2f}, was {before}", flush=True)
    if write:
        _write(heading, _settled(best, kind))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("kind", choices=[each.value for each in SearchKind])
    parser.add_argument("sizes", nargs="+", metavar="TABLESxROUNDS")
    parser.add_argument("--seconds", type=float, default=30, help="for each size")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--write", action="store_true", help="keep what is found")
    asked = parser.parse_args()
    for size in asked.sizes:
        tables, rounds = map(int, size.split("x"))
        if not tables <= rounds <= 2 * tables - 1 and rounds != 4 * tables - 2:
            parser.error(f"there is no such movement as {size}")
        _search((SearchKind(asked.kind), tables, rounds), asked.seconds, asked.seed, asked.write)
