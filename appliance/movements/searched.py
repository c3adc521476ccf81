"""Reads the schedules that `tools/search_movements.py` has found and saved."""

import re
from enum import StrEnum
from functools import cache
from importlib.resources import files

from appliance.model.schedule.movement_template import Meeting, Round, Rounds

FILE_NAME = "searched.txt"


class SearchKind(StrEnum):
    """The kinds of schedule that are searched for, as the file's headings name them."""

    BALANCED = "balanced"  # This is a Howell whose directions are chosen round by round.
    FAMILIAR = "familiar"  # This is a Howell whose directions are the same in every round.
    MITCHELL = "mitchell"


# A heading is the kind, the number of tables and the number of rounds.
ScheduleKey = tuple[SearchKind, int, int]


@cache
def schedules() -> dict[ScheduleKey, Rounds]:
    return read(files(__package__).joinpath(FILE_NAME).read_text(encoding="ascii"))


def read(text: str) -> dict[ScheduleKey, Rounds]:
    found = {}
    for block in text.strip().split("\n\n")[1:]:
        heading, *lines = block.splitlines()
        kind, size = heading.split()
        tables, rounds = map(int, size.split("x"))
        found[SearchKind(kind), tables, rounds] = tuple(map(read_round, lines))
    return found


def read_round(line: str) -> Round:
    """Parses a round such as `4-1/1 2-3/1`: each table's two pairs, and then its set."""
    return tuple(Meeting(*map(int, re.split("[-/]", meeting))) for meeting in line.split())
