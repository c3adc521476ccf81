"""Movements in which everybody has a new partner each round."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from appliance.messages import Message
from appliance.model.schedule.contest_movement import ContestMovement, Seating
from appliance.movements.keys import ContestFamily, contest_key

_FOLLOW = "Each player follows the phones, or carries a guide card."


def for_players(players: int) -> Iterator[ContestMovement]:
    """Yields every built-in individual movement for that many players."""
    if _has_rainbow(players):
        yield _rainbow(players // 4)
    for (size, rounds), first in _searched().items():
        if size == players:
            yield _cycle(players, rounds, first)


def why_no_rainbow(players: int) -> Message | None:
    """Returns why there is no Rainbow for that many players, or None if there is one."""
    if _has_rainbow(players):
        return None
    return Message(
        "There is no Rainbow for {players} players: it needs full tables, in a number that "
        "neither 2 nor 3 divides.",
        players=players,
    )


def _has_rainbow(players: int) -> bool:
    tables, over = divmod(players, 4)
    return over == 0 and tables > 1 and tables % 2 != 0 and tables % 3 != 0


def _rainbow(tables: int) -> ContestMovement:
    def seating(round: int, table: int) -> Seating:
        came_from = ((table - up * round) % tables for up in (0, 1, 2, -2))
        who = tuple(seat * tables + start + 1 for seat, start in enumerate(came_from))
        return Seating(who, (table + round) % tables + 1)

    rounds = tuple(tuple(seating(r, t) for t in range(tables)) for r in range(tables))
    how = "North stays. South moves up one table, East up two, West down two. Boards go down one."
    return ContestMovement(
        contest_key(ContestFamily.RAINBOW, 4 * tables), "Rainbow", rounds, (how,)
    )


def _cycle(players: int, length: int, first: list[Seating]) -> ContestMovement:
    first = sorted(first, key=lambda each: each.board_set)
    to_one = 1 - first[0].board_set

    def after(number: int, steps: int) -> int:
        run, place = divmod(number - 1, length)
        return number if run == players // length else run * length + (place + steps) % length + 1

    rounds = tuple(
        tuple(
            Seating(tuple(after(p, n) for p in who), after(board_set, n + to_one))
            for who, board_set in first
        )
        for n in range(length)
    )
    return ContestMovement(
        contest_key(ContestFamily.BALANCED_INDIVIDUAL, players, length),
        "Balanced individual",
        rounds,
        (_FOLLOW,),
    )


@cache
def _searched() -> dict[tuple[int, int], list[Seating]]:
    text = files(__package__).joinpath("individuals.txt").read_text(encoding="ascii")
    found = {}
    for players, rounds, *tables in map(str.split, text.partition("\n\n")[2].splitlines()):
        parts = (each.split("/") for each in tables)
        found[int(players), int(rounds)] = [
            Seating(tuple(map(int, who.split(","))), int(board_set)) for who, board_set in parts
        ]
    return found
