"""Lays out the papers that players write on: travellers and name slips."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from appliance.bridge.boards import dealer, vulnerability
from appliance.model.schedule.movement import Movement
from appliance.movements import room_layout
from appliance.movements.description import copy_name
from appliance.reports.papers.sheets import (
    BOLD,
    INK,
    PLAIN,
    CardContent,
    CardSheet,
    column_widths,
    heading,
    ruled_table,
)

_HEADINGS = 62  # points
_SPARE_LINES = 2
_MOST_ON_A6 = 14
_COLUMNS = [
    "N–S\npair",
    "E–W\npair",
    "Contract",
    "By",
    "Tricks",
    "N–S\nscore",
    "E–W\nscore",
    "N–S\nMPs",
    "E–W\nMPs",
]
_SEATS = {"N": "North", "E": "East", "S": "South", "W": "West"}
_VULNERABLE = {"None": "Neither", "NS": "N–S", "EW": "E–W", "All": "Both"}


def dealer_and_vulnerability(board: int) -> str:
    """Returns a board's dealer and vulnerability, on two lines."""
    return f"Dealer {_SEATS[dealer(board)]}\n{_VULNERABLE[vulnerability(board)]} vulnerable"


def fit_a6(movement: Movement) -> bool:
    """Whether every traveller has few enough lines for an A6 card."""
    lengths = (
        Counter(line.copy for line in each.lines) for each in room_layout.travellers(movement)
    )
    return all(max(each.values()) <= _MOST_ON_A6 for each in lengths)


def travellers(movement: Movement, sheet: CardSheet) -> Iterator[CardContent]:
    """Yields a traveller for each copy of each board, with the pairs that will play it."""
    visits = sorted(
        (line.copy, board, line)
        for each in room_layout.travellers(movement)
        for board in each.boards
        for line in each.lines
    )
    widths = column_widths(sheet.width, 2, 2, 3.9, 1.6, 2.6, 3.1, 3.1, 2.1, 2.1)
    for (copy, board), group in groupby(visits, key=lambda each: each[:2]):
        rows = [[line.ns, line.ew, *[""] * 7] for _, _, line in group]
        rows += [[""] * len(_COLUMNS)] * _SPARE_LINES
        title = f"Board {board}" + f", {copy_name(copy)}" * (movement.copies > 1)
        height = min(28, (sheet.height - _HEADINGS) / len(rows))
        scores = ("BOX", (5, 0), (6, -1), 1, INK)
        yield [
            heading(title, dealer_and_vulnerability(board), sheet.width, 22),
            ruled_table([_COLUMNS, *rows], widths, height, min(13, 0.75 * height), scores),
        ]


def name_slips(movement: Movement, sheet: CardSheet) -> Iterator[CardContent]:
    """Yields a name slip for each starting table."""
    for place in room_layout.places(movement):
        rows: list[list[object]] = [["Pair", "Seat", "Name", "National no."]]
        for pair, seats in ((place.ns, "NS"), (place.ew, "EW")):
            rows += [[pair.number, _SEATS[seat], "", ""] for seat in seats if pair]
        spans = [("SPAN", (0, row), (0, row + 1)) for row in range(1, len(rows), 2)]
        fonts = [("FONT", (0, 1), (0, -1), BOLD, 15, 17), ("FONT", (1, 1), (1, -1), PLAIN, 10, 12)]
        if spans:
            title = "Sitting out" if place.sit_out else f"Table {place.table}"
            yield [
                heading(title, "Please print your names", sheet.width, 18),
                ruled_table(
                    rows, column_widths(sheet.width, 2, 2.2, 8.5, 3.8), 26, 11, *spans, *fonts
                ),
            ]
