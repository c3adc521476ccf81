"""Generates Howells, in which nearly everybody moves and meets all or most other pairs."""

from collections.abc import Iterator
from dataclasses import replace

from appliance.model.schedule.movement_names import MovementName
from appliance.model.schedule.movement_notes import MovementNote
from appliance.model.schedule.movement_template import (
    Family,
    Meeting,
    MovementOrigin,
    MovementTemplate,
    Round,
    Rounds,
)
from appliance.movements import searched
from appliance.movements.keys import KeyVariant, with_variant

# These are the first rounds of the traditional cards. Three tables have no cycle, so all of their
# rounds follow.
_TRADITIONAL = {
    (4, 7): "3-6/1 7-2/3 5-4/4 8-1/5",
    (5, 9): "2-4/1 8-7/2 10-1/3 6-3/4 9-5/5",
    (6, 11): "7-3/1 12-5/2 1-11/3 9-4/4 2-10/6 8-6/7",
    (7, 13): "8-13/1 2-5/2 9-11/3 14-1/4 6-7/5 4-10/6 3-12/7",
    (8, 12): "9-10/1 3-7/2 13-2/3 6-4/4 11-8/5 14-1/6 15-5/7 16-12/8",
    (2, 3): "4-1/1 2-3/1",
}
_THREE_TABLES = (
    "6-1/1 5-2/4 4-3/2",
    "6-2/2 1-3/4 5-4/3",
    "6-3/3 2-4/1 1-5/2",
    "6-4/4 3-5/1 2-1/3",
    "6-5/5 4-1/5 3-2/5",
)


def howells(tables: int) -> Iterator[MovementTemplate]:
    for (kind, size, rounds), schedule in searched.schedules().items():
        if size == tables and kind is searched.SearchKind.BALANCED:
            how = MovementNote.BALANCED_HOWELL.english()
            yield _template(schedule, how, MovementOrigin.SEARCHED)
        elif size == tables and kind is searched.SearchKind.FAMILIAR:
            yield _familiar(cycle(schedule[0], rounds), MovementOrigin.SEARCHED)
    for (size, rounds), first in _TRADITIONAL.items():
        if size == tables:
            yield _familiar(cycle(searched.read_round(first), rounds), MovementOrigin.STANDARD)
    if tables == 3:
        yield _familiar(tuple(map(searched.read_round, _THREE_TABLES)), MovementOrigin.STANDARD)


def cycle(first: Round, rounds: int) -> Rounds:
    """Generates a Howell's rounds from its first.

    Each round adds one to every set, and to every pair numbered up to `rounds`.
    """

    def after(number: int, steps: int) -> int:
        return (number + steps - 1) % rounds + 1 if number <= rounds else number

    return tuple(
        tuple(Meeting(*(after(number, steps) for number in each)) for each in first)
        for steps in range(rounds)
    )


def _familiar(rounds: Rounds, origin: MovementOrigin) -> MovementTemplate:
    how = MovementNote.FAMILIAR_HOWELL.english()
    form = MovementName.TRADITIONAL if origin is MovementOrigin.STANDARD else MovementName.FAMILIAR
    plain = _template(rounds, how, origin)
    return replace(
        plain,
        key=with_variant(plain.key, KeyVariant.FAMILIAR),
        name=form.english(movement=plain.name),
    )


def _template(rounds: Rounds, how: str, origin: MovementOrigin) -> MovementTemplate:
    tables = len(rounds[0])
    staying = 2 * tables - len(rounds)
    family = Family.SHORT_HOWELL if staying > 1 else Family.FULL_HOWELL
    name = (
        MovementName.SHORT_HOWELL.english()
        if staying > 1
        else MovementName.FULL_HOWELL.english()
        if staying == 1
        else MovementName.DOUBLE_HOWELL.english()
    )
    return MovementTemplate(f"howell-{tables}x{len(rounds)}", name, family, rounds, how, origin)
