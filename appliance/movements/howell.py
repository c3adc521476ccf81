"""Howells: nearly everybody moves, and meets all or most of the other pairs."""

import re
from functools import cache
from importlib.resources import files

from appliance.movements.designs import Design, Family, Meeting, Round


def howells(tables: int) -> list[Design]:
    return [_design(rounds) for rounds in _schedules() if len(rounds[0]) == tables]


def _design(rounds: tuple[Round, ...]) -> Design:
    tables = len(rounds[0])
    staying = 2 * tables - len(rounds)
    family = Family.FULL_HOWELL if staying == 1 else Family.SHORT_HOWELL
    how = (
        "Every pair meets every other. The phones say where to go after each round."
        if staying == 1
        else f"{staying} pairs keep their table and the rest move. The phones say where to go."
    )
    return Design(f"howell-{tables}x{len(rounds)}", family, rounds, how)


@cache
def _schedules() -> list[tuple[Round, ...]]:
    text = files(__package__).joinpath("howells.txt").read_text(encoding="ascii")
    _preamble, *blocks = text.strip().split("\n\n")
    return [tuple(map(_round, block.splitlines()[1:])) for block in blocks]


def _round(line: str) -> Round:
    return tuple(Meeting(*map(int, re.split("[-/]", meeting))) for meeting in line.split())
