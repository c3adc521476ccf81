"""The parts that are common to the guide cards of pairs, teams and individuals."""

from collections.abc import Sequence
from typing import NamedTuple

from appliance.bridge.seats import Side
from appliance.messages import Message
from appliance.reports.papers.sheets import BOLD, TableStyleCommand, board_ranges, shaded_row

SHORT_SIDES = {Side.NS: Message("N–S"), Side.EW: Message("E–W")}
CARRY_THIS = Message("Carry this with you")
COLUMN_PARTS = (3, 3, 4, 3.5, 4.5)  # The columns' widths are in these proportions.


class GuideLine(NamedTuple):
    """Where the holder of a guide card plays in one round."""

    table: int
    seat: str | Message
    other: str  # This is the number of the opponents, or of the partner.
    boards: tuple[int, ...]


def guide_rows(other_heading: Message, lines: Sequence[GuideLine | None]) -> list[list[object]]:
    """Returns a card's headings, and then a row for each round. A line is None for a sit-out."""
    rows: list[list[object]] = [
        [Message("Round"), Message("Table"), Message("Sit"), other_heading, Message("Boards")]
    ]
    for round, line in enumerate(lines, 1):
        if line:
            rows.append([round, line.table, line.seat, line.other, board_ranges(line.boards)])
        else:
            rows.append([round, "", Message("Sit out"), "", ""])
    return rows


def guide_style(lines: Sequence[GuideLine | None]) -> list[TableStyleCommand]:
    """Returns the style that puts the table and seat in bold, and shades each sit-out."""
    sit_outs = (round for round, line in enumerate(lines, 1) if line is None)
    return [("FONTNAME", (1, 1), (2, -1), BOLD), *map(shaded_row, sit_outs)]
