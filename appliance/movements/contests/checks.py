"""Checks a teams or individual movement, and finds where it can stop early."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from appliance.model.schedule.contest_movement import Seatings
from appliance.movements.checks import HIGHEST_BOARD, MOST_ROUNDS, MOST_TABLES, Fault

# Half of a match is North-South's team, East-West's team, and the set of boards.
_Half = tuple[int, int, int]
_SIDES = ("North–South", "East–West")


def faults(rounds: Seatings) -> list[Fault]:
    if len(rounds) > MOST_ROUNDS or len(rounds[0]) > MOST_TABLES:
        return [Fault(f"A movement has at most {MOST_TABLES} tables and {MOST_ROUNDS} rounds.")]
    found = [*_clashes(rounds), *_gaps(rounds)]
    if len(rounds[0][0].who) == 2 and not found:
        found += [
            Fault(
                f"Teams {ns} and {ew} play set {board_set} here, but never the other way round.",
                round + 1,
                table,
            )
            for (ns, ew, board_set), (round, table) in _unmatched_halves(rounds).items()
        ]
    return found


def half_played(rounds: Seatings) -> list[tuple[int, int]]:
    """Returns the teams whose match has boards that only one of its tables plays."""
    return sorted({(min(ns, ew), max(ns, ew)) for ns, ew, _ in _unmatched_halves(rounds)})


def most_tables_sharing(rounds: Seatings) -> int:
    """Returns the most tables in any round whose boards another table is playing too."""
    uses = (Counter(each.board_set for each in tables if each.board_set) for tables in rounds)
    return max(sum(n for n in each.values() if n > 1) for each in uses)


def stopping_points(rounds: Seatings, begun: Sequence[int]) -> list[tuple[int, ...]]:
    """Returns each choice of rounds that keeps those begun and leaves no match half played.

    The shortest comes first. An American Whist is shortened by leaving out its middle rounds.
    """
    linked = [{n} for n in range(len(rounds))]
    halves = _halves(rounds)
    for (ns, ew, board_set), (here, _) in halves.items():
        there, _ = halves.get((ew, ns, board_set), (here, 0))
        if linked[here] is not linked[there]:
            joined = linked[here] | linked[there]
            for each in joined:
                linked[each] = joined
    kept = {each for round in begun for each in linked[round]}
    stops = [kept] if kept else []
    for round in range(len(rounds)):
        if round not in kept:
            stops.append(kept := kept | linked[round])
    return [(*begun, *sorted(each - {*begun})) for each in stops]


def _halves(rounds: Seatings) -> dict[_Half, tuple[int, int]]:
    return {
        (who[0], who[1], board_set): (round, table)
        for round, tables in enumerate(rounds)
        for table, (who, board_set) in enumerate(tables, 1)
        if board_set and len(who) == 2
    }


def _unmatched_halves(rounds: Seatings) -> dict[_Half, tuple[int, int]]:
    """Returns the halves of matches that are never played the other way round."""
    halves = _halves(rounds)
    return {half: at for half, at in halves.items() if (half[1], half[0], half[2]) not in halves}


def _clashes(rounds: Seatings) -> Iterator[Fault]:
    played: dict[tuple[str, int], int] = {}
    for round, tables in enumerate(rounds, 1):
        seats: dict[str, int] = {}
        for table, (who, board_set) in enumerate(tables, 1):
            if not board_set:
                continue
            if board_set > HIGHEST_BOARD:
                yield Fault(f"The highest set allowed is {HIGHEST_BOARD}.", round, table)
            if len(who) == 2 and who[0] == who[1]:
                yield Fault(f"Team {who[0]} plays against itself.", round, table)
            for seat, number in enumerate(who):
                name = (
                    f"Player {number}" if len(who) > 2 else f"Team {number}’s {_SIDES[seat]} pair"
                )
                if name in seats:
                    yield Fault(f"{name} is at table {seats[name]} already.", round, table)
                elif (first := played.setdefault((name, board_set), round)) != round:
                    said = f"{name} has already played set {board_set}, in round {first}."
                    yield Fault(said, round, table)
                seats[name] = table


def _gaps(rounds: Seatings) -> Iterator[Fault]:
    plays: dict[int, int] = defaultdict(int)
    for round, tables in enumerate(rounds, 1):
        if not any(each.board_set for each in tables):
            yield Fault("No table plays.", round)
        for number in (n for each in tables if each.board_set for n in each.who):
            plays[number] += 1
    noun = "Team" if len(rounds[0][0].who) == 2 else "Player"
    if missing := next((n for n in range(1, len(plays) + 1) if n not in plays), None):
        yield Fault(f"{noun} {missing} never plays, though a higher number does.")
