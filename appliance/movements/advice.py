"""Which movements suit a room, best first."""

from collections.abc import Collection
from math import ceil

from appliance.errors import InvalidError
from appliance.model.entrants import Position
from appliance.model.rules import Method, Rules
from appliance.movements.designs import Design, Family
from appliance.movements.howell import howells
from appliance.movements.mitchell import mitchells
from appliance.movements.movement import (
    MIN_ROUNDS,
    Movement,
    most_boards_per_round,
    starting_positions,
)

MIN_TABLES = 2
MAX_TABLES = 20


def whole_tables(size: float) -> int:
    """How many tables to put out for a room of, say, 7.5."""
    if not (MIN_TABLES <= size <= MAX_TABLES and size * 2 == int(size * 2)):
        raise InvalidError(
            f"There is no movement for {size:g} tables. Give a whole or half number "
            f"from {MIN_TABLES} to {MAX_TABLES}.",
            field="tables",
        )
    return ceil(size)


def designs_for(size: float) -> list[Design]:
    tables = whole_tables(size)
    return mitchells(tables) + howells(tables)


def choose(
    size: float, key: str, rounds: int, boards_per_round: int, missing_pair: int | None
) -> Movement:
    """The movement that the director asked for, if it fits the room."""
    design = next((each for each in designs_for(size) if each.key == key), None)
    if design is None:
        raise InvalidError(f'There is no movement "{key}" for {size:g} tables.', field="key")
    if (missing_pair is None) != (size == design.tables):
        raise InvalidError(
            "With a half table, say which pair is missing."
            if missing_pair is None
            else f"With {size:g} full tables no pair is missing.",
            field="missing_pair",
        )
    return Movement(design, rounds, boards_per_round, missing_pair)


def advise(size: float, wanted: Rules, taken: Collection[Position] = ()) -> list[Movement]:
    """Every design for the room, each at its best length. `taken` seats already have names."""

    def drawbacks(movement: Movement) -> float:
        return _drawbacks(movement, wanted)

    best = []
    for design in designs_for(size):
        missing = _missing_pair(design, taken) if size < design.tables else None
        lengths = (
            Movement(design, rounds, boards_per_round, missing)
            for boards_per_round in range(1, most_boards_per_round(design) + 1)
            for rounds in range(MIN_ROUNDS, len(design.rounds) + 1)
        )
        best.append(min(lengths, key=drawbacks))
    return sorted(best, key=drawbacks)


def _missing_pair(design: Design, taken: Collection[Position]) -> int:
    """The usual one, unless a pair has already given its names in that seat."""
    starts = starting_positions(design)
    free = [pair for pair, start in starts.items() if start not in taken]
    if design.usual_missing_pair in free or not free:
        return design.usual_missing_pair
    return max(free, key=lambda pair: starts[pair].table)


def _drawbacks(movement: Movement, wanted: Rules) -> float:
    """A rough cost, in boards away from the number wanted.

    It follows the Welsh Bridge Union's advice to new directors: a full Howell up to seven tables,
    a Mitchell in a large room, little sharing, and sit-outs of at most three boards.
    """
    design, length = movement.design, movement.boards_per_round
    dropped = len(design.rounds) - movement.rounds
    long_round = max(0, length - 3)
    cost = abs(movement.boards - wanted.boards) + 0.7 * long_round + 12 * (length == 1)
    if movement.missing_pair is not None:
        cost += 1.5 * long_round  # somebody sits out for all of it
    if movement.sharing:
        cost += 4 if length <= 2 else 2
    if wanted.method is Method.AGGREGATE and design.winners == 1:
        cost += 1000  # it will be refused
    if wanted.winners not in (None, design.winners):
        cost += 30
    if design.family.is_howell:
        cost += 4 * dropped + 2.5 * (design.family is Family.SHORT_HOWELL)
        return cost + 4 * (design.tables > 10)
    # A Mitchell leaves half the room unmet, which matters most in a small one.
    unplayed = 1 - movement.boards / movement.boards_needed
    return cost + 10 * unplayed + 4 * (design.tables <= 7) + 0.1 * design.arrow_switch
