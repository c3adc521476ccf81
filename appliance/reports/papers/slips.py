"""Lays out the papers that players write on: travellers and name slips."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from appliance.bridge.boards import Vulnerability, dealer, vulnerability
from appliance.bridge.seats import Side
from appliance.messages import Message
from appliance.model.schedule.movement import Movement
from appliance.movements import room_layout
from appliance.movements.description import copy_name
from appliance.reports.papers.sheets import (
    BOLD,
    HEADINGS_HEIGHT,
    INK,
    PLAIN,
    CardContent,
    CardSheet,
    column_widths,
    heading,
    ruled_table,
)

_SPARE_LINES = 2
_MOST_ON_A6 = 14
_COLUMNS = [
    Message("N–S\npair"),
    Message("E–W\npair"),
    Message("Contract"),
    Message("By"),
    Message("Tricks"),
    Message("N–S\nscore"),
    Message("E–W\nscore"),
    Message("N–S\nMPs"),
    Message("E–W\nMPs"),
]
_VULNERABLE = {
    Vulnerability.NONE: Message("Neither vulnerable"),
    Vulnerability.NS: Message("N–S vulnerable"),
    Vulnerability.EW: Message("E–W vulnerable"),
    Vulnerability.ALL: Message("Both vulnerable"),
}


def dealer_and_vulnerability(board: int) -> Message:
    """Returns a board's dealer and vulnerability, on two lines."""
    dealt_by = Message("Dealer {seat}", seat=dealer(board).word)
    return Message.joined([dealt_by, _VULNERABLE[vulnerability(board)]], "\n")


def fit_a6(movement: Movement) -> bool:
    """Whether every traveller has few enough lines for an A6 card."""
    lengths = (
        Counter(line.copy for line in each.lines) for each in room_layout.travellers(movement)
    )
    return all(max(each.values()) <= _MOST_ON_A6 for each in lengths)


def travellers(movement: Movement, sheet: CardSheet) -> Iterator[CardContent]:
    """Yields a traveller for each copy of each board, with the pairs that will play it."""
    lines = sorted(
        (line.copy, board, line)
        for each in room_layout.travellers(movement)
        for board in each.boards
        for line in each.lines
    )
    widths = column_widths(sheet.width, 2, 2, 3.9, 1.6, 2.6, 3.1, 3.1, 2.1, 2.1)
    for (copy, board), group in groupby(lines, key=lambda each: each[:2]):
        rows = [[line.ns, line.ew, *[""] * 7] for _, _, line in group]
        rows += [[""] * len(_COLUMNS)] * _SPARE_LINES
        title = (
            Message("Board {board}, {copy}", board=board, copy=copy_name(copy))
            if movement.copies > 1
            else Message("Board {board}", board=board)
        )
        height = min(28, (sheet.height - HEADINGS_HEIGHT) / len(rows))
        scores = ("BOX", (5, 0), (6, -1), 1, INK)
        yield [
            heading(title, dealer_and_vulnerability(board), sheet.width, 22),
            ruled_table([_COLUMNS, *rows], widths, height, min(13, 0.75 * height), scores),
        ]


def name_slips(movement: Movement, sheet: CardSheet) -> Iterator[CardContent]:
    """Yields a name slip for each starting table."""
    for place in room_layout.places(movement):
        rows: list[list[object]] = [
            [Message("Pair"), Message("Seat"), Message("Name"), Message("National no.")]
        ]
        for pair, side in ((place.ns, Side.NS), (place.ew, Side.EW)):
            rows += [[pair.number, seat.word, "", ""] for seat in side.seats if pair]
        spans = [("SPAN", (0, row), (0, row + 1)) for row in range(1, len(rows), 2)]
        fonts = [("FONT", (0, 1), (0, -1), BOLD, 15, 17), ("FONT", (1, 1), (1, -1), PLAIN, 10, 12)]
        if spans:
            title = (
                Message("Sitting out")
                if place.sit_out
                else Message("Table {table}", table=place.table)
            )
            yield [
                heading(title, Message("Please print your names"), sheet.width, 18),
                ruled_table(
                    rows, column_widths(sheet.width, 2, 2.2, 8.5, 3.8), 26, 11, *spans, *fonts
                ),
            ]
