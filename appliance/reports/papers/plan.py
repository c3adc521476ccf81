"""Lays out the director's one-sheet plan: instructions, the room, and every round."""

from math import ceil
from typing import Any

from reportlab.graphics.shapes import Drawing, Group, Rect, String
from reportlab.platypus import Spacer, Table

from appliance.bridge.seats import Side
from appliance.messages import Message
from appliance.model.phrases import boards_named, listed
from appliance.model.schedule.movement import Movement
from appliance.model.schedule.movement_template import Meeting
from appliance.model.text import spans
from appliance.movements import description, room_layout
from appliance.movements.room_layout import RoomPlace, SeatedPair
from appliance.reports.column_headings import TABLE
from appliance.reports.notation import labelled
from appliance.reports.papers.lettering import (
    BOLD,
    INK,
    PLAIN,
    SHADE,
    fitted_font_size,
    printed,
    text,
    wrapped_within,
)
from appliance.reports.papers.ruled_tables import (
    RuledGrid,
    TableStyleCommand,
    board_cell,
    column_widths,
)
from appliance.reports.papers.sheets import CardContent

_WIDE, _TALL, _GAP = 66, 58, 6  # These are the measurements of a table in the picture, in points.
_MOST_ACROSS = 11
# A round needs this many points if a large room's schedule is to have one line a table.
_ONE_LINE = 56


def one_sheet(movement: Movement, title: Message, width: float) -> CardContent:
    lists = [
        [text(name, 12, BOLD, 2), *(text(each, 9.5, bullet=True) for each in lines)]
        for name, lines in (
            # Translators: This heads the list of what to put on the tables before play.
            (Message("Set out"), description.setting_out(movement)),
            # Translators: This heads the list of what the director tells the room.
            (Message("Announce"), description.announcements(movement)),
        )
    ]
    top: list[TableStyleCommand] = [
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("LEFTPADDING", (0, 0), (0, 0), 0),
    ]
    return [
        text(title, 19, BOLD),
        text(
            Message(
                "{summary}; {duration}.",
                summary=description.summary(movement),
                duration=description.duration(movement),
            ),
            after=4,
        ),
        Table([lists], column_widths(width, 2, 3), style=top),
        text(Message("Round 1, with the tables numbered clockwise"), 12, BOLD, 3),
        _picture(room_layout.places(movement), width),
        text(Message("A pair in bold, marked •, stays at its table."), 9),
        Spacer(0, 6),
        text(Message("Every round: North–South v East–West, and the boards"), 12, BOLD, 3),
        _schedule(movement, width),
    ]


def meeting_cell(ns: str, ew: str, boards: str, two_lines: bool = True) -> Message:
    """Says who meets whom, and which boards they play."""
    # Translators: Who plays against whom, as in "3 v 8". Keep it very short.
    who = Message("{ns} v {ew}", ns=ns, ew=ew)
    return Message.joined([who, Message.of(boards)], "\n") if two_lines else labelled(who, boards)


def _picture(places: list[RoomPlace], width: float) -> Drawing:
    """Draws the tables along the top and back along the bottom, or in more such rows."""
    rows = 2 * ceil(len(places) / (2 * _MOST_ACROSS))
    across = ceil(len(places) / rows)
    scale = min(1.3, width / (across * (_WIDE + _GAP) - _GAP))
    drawing = Drawing(width, scale * rows * (_TALL + _GAP))
    for index, place in enumerate(places):
        row, column = divmod(index, across)
        column = across - 1 - column if row % 2 else column
        shape = _place(place)
        shape.scale(scale, scale)
        shape.translate(column * (_WIDE + _GAP), (rows - 1 - row) * (_TALL + _GAP) + _GAP / 2)
        drawing.add(shape)
    return drawing


def _place(place: RoomPlace) -> Group:
    group = Group()

    def write(label: str | Message, y: float, font: str = PLAIN, size: float = 9) -> None:
        words = printed(label)
        size = fitted_font_size(words, font, size, _WIDE - 4)
        group.add(String(_WIDE / 2, y, words, fontName=font, fontSize=size, textAnchor="middle"))

    def pair(side: Message, seated: SeatedPair | None, y: float) -> None:
        if seated and seated.stays:
            write(f"{printed(side)} {seated.number} •", y, BOLD)
        elif seated:
            write(f"{printed(side)} {seated.number}", y)
        elif not place.sit_out:
            # Translators: Nobody sits that way at this table. {side} is "N–S" or "E–W".
            write(Message("{side} empty", side=side), y)

    is_table = place.table is not None and not place.sit_out
    edge: dict[str, Any] = {"fillColor": None, "strokeWidth": 0.8}
    edge["strokeDashArray"] = None if is_table else [2, 2]
    group.add(Rect(0, 0, _WIDE, _TALL, 4, 4, **edge))
    boards = Message.capitalised(boards_named(len(place.boards), board_cell(place.boards)))
    if place.copy:
        boards = Message.joined([boards, description.copy_name(place.copy)], ", ")
    if place.table is None:
        write(Message("Relay"), _TALL - 14, BOLD, 11)
        for at, line in enumerate(wrapped_within(printed(boards), PLAIN, 9, _WIDE - 4, 4)):
            write(line.words, _TALL - 25 - 9.5 * at, size=line.size)
        return group
    band: dict[str, Any] = {"fillColor": SHADE, "strokeColor": None}
    group.add(Rect(1, _TALL - 15, _WIDE - 2, 14, 3, 3, **band))
    if place.sit_out:
        title = Message("Sitting out")
    elif place.swivel:
        title = Message("Table {table}, swivel", table=place.table)
    else:
        title = Message("Table {table}", table=place.table)
    write(title, _TALL - 11.5, BOLD, 10)
    pair(Side.NS.letters, place.ns, 33)
    pair(Side.EW.letters, place.ew, 23.5)
    if place.boards:
        write(boards, 13)
    if place.shares_with:
        # Translators: The boards are shared with other tables. {tables} is "4" or "4 and 5".
        write(Message("shared with {tables}", tables=listed(place.shares_with)), 4, size=8)
    return group


def _schedule(movement: Movement, width: float) -> Table:
    two_lines = width / movement.rounds < _ONE_LINE or len(movement.tables) <= 13

    def cell(each: Meeting) -> str | Message:
        pairs = [str(movement.number(pair)) for pair in each[:2] if pair in movement.pairs]
        if not all(each):
            # Translators: In a narrow cell, as in "7 out": pair 7 sits out.
            return Message("{pairs} out", pairs=listed(pairs)) if pairs else ""
        boards = ",".join(spans(movement.boards_in(each.board_set)))
        return meeting_cell(pairs[0], pairs[1], boards, two_lines)

    rows: list[list[object]] = [
        [
            TABLE,
            # Translators: "Rd" is short for round. At most 3 letters.
            *(Message("Rd {round}", round=round) for round in range(1, movement.rounds + 1)),
        ]
    ]
    style: list[TableStyleCommand] = [("FONTNAME", (0, 1), (0, -1), BOLD)]
    for table, *meetings in zip(movement.tables, *movement.seating, strict=True):
        rows.append(
            [table if any(each.board_set for each in meetings) else "", *map(cell, meetings)]
        )
    style += [("BACKGROUND", (round, 0), (round, -1), SHADE) for round in movement.switches]
    if after := movement.skip_after:
        style.append(("LINEAFTER", (after, 0), (after, -1), 2, INK))
    size = 10 if len(movement.tables) < 11 else 8.5
    widths = column_widths(width, 0.8, *[1] * movement.rounds)
    return RuledGrid(rows, widths).table(size * (2.55 if two_lines else 1.5), size, *style)
