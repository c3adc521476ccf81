"""The result of reading a movement file: each movement, with whatever is wrong with it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from appliance.messages import Message
from appliance.model.schedule.contest_movement import ContestMovement
from appliance.model.schedule.movement_template import MovementTemplate
from appliance.movements.checks import HIGHEST_BOARD, Fault

TOO_MANY_BOARDS = Message("It needs more than {most} boards.", most=HIGHEST_BOARD)


class LineFault(NamedTuple):
    """A fault in a movement file, with its line number."""

    line: int
    text: Message


@dataclass(frozen=True)
class ParsedMovement:
    """A movement that was read from a file, or the faults that prevent its use."""

    name: str
    line: int
    design: MovementTemplate | None  # This is None if it has faults, or is not for pairs.
    faults: tuple[LineFault, ...] = ()
    contest_movement: ContestMovement | None = None


def with_line_numbers(
    faults: Iterable[Fault], tables: dict[int, int], otherwise: int
) -> list[LineFault]:
    """Gives each fault the number of the line that defines its table, or else `otherwise`.

    `tables` maps table numbers to line numbers.
    """
    return [
        LineFault(
            tables.get(each.table or 0, otherwise),
            Message("Round {round}: {fault}", round=each.round, fault=each.text)
            if each.round
            else each.text,
        )
        for each in faults
    ]


def whole_number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 7 else None
