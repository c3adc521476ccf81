"""Lays out the movement card for each table, and the guide card for each moving pair."""

from collections.abc import Iterator

from appliance.bridge.seats import Side
from appliance.model.schedule.movement import Movement
from appliance.model.schedule.plan import Layout, Plan, Sitting
from appliance.model.schedule.round_moves import Moves, moves_after, sharing_with
from appliance.model.text import listed, numbered, spanned, spans
from appliance.movements.choices import stationary
from appliance.movements.description import copy_name
from appliance.movements.section_layout import lay_out
from appliance.reports.papers.sheets import (
    BOLD,
    GREY,
    SHADE,
    CardContent,
    CardSheet,
    TableStyleCommand,
    column_widths,
    heading,
    ruled_table,
    text,
)

_SHORT = {Side.NS: "N–S", Side.EW: "E–W"}
_HEADINGS = 62  # The headings above the first round take this many points.
_Move = tuple[str, str]  # A move is worded once for a column, and once for a sentence.


def for_tables(movement: Movement, sheet: CardSheet) -> Iterator[CardContent]:
    layout = lay_out(movement)
    assert layout.plan
    for table in layout.tables:
        sittings = layout.at_table(table)
        if any(each.boards for each in sittings):
            copy = f"Boards from {copy_name(sittings[0].copy)}" * (movement.copies > 1)
            yield [
                heading(f"Table {table}", copy, sheet.width),
                *_table(layout, layout.plan, sittings, sheet),
            ]


def for_moving_pairs(movement: Movement, sheet: CardSheet) -> Iterator[CardContent]:
    """Yields a guide card for each pair that moves, or for all if none does."""
    layout, stay = lay_out(movement), stationary(movement)
    assert layout.plan
    for pair in [each for each in movement.pairs if each not in stay] or movement.pairs:
        entrant = layout.by_start[movement.starts[pair]]
        rows: list[list[object]] = [["Round", "Table", "Sit", "Against\npair", "Boards"]]
        style: list[TableStyleCommand] = []
        for round in range(1, movement.rounds + 1):
            at = layout.plan.position(entrant.id, round)
            sitting = at and layout.plan.at(round, at.table)
            if at and sitting and sitting.in_play:
                (other,) = (layout.by_id[e].number for e in sitting.entrants if e != entrant.id)
                rows.append([round, at.table, _SHORT[at.side], other, _boards(sitting)])
            else:
                rows.append([round, "", "Sit out", "", ""])
                style.append(_shaded(round))
        height, size = _rows(sheet.height - _HEADINGS, movement.rounds)
        style.append(("FONTNAME", (1, 1), (2, -1), BOLD))
        yield [
            heading(f"Pair {entrant.number}", "Carry this with you", sheet.width),
            ruled_table(rows, column_widths(sheet.width, 3, 3, 4, 3.5, 4.5), height, size, *style),
        ]


def _table(layout: Layout, plan: Plan, sittings: list[Sitting], sheet: CardSheet) -> CardContent:
    """Returns the body of a table's card.

    A move that is the same every round is said once. Any other gets a column.
    """
    rows: list[list[object]] = [["Round", "N–S", "E–W", "Boards"]]
    for each in sittings:
        ns, ew = (layout.by_id[pair].number if pair else "–" for pair in (each.ns, each.ew))
        rows.append([each.round, ns, ew, _boards(each) if each.in_play else "Sit out"])
    notes, widths = [], [3, 2.7, 2.7, 4.8]
    moves = [(each, moves_after(plan, each)) for each in sittings]
    for title, who, column in (
        (
            "N–S then\ngo to",
            "North–South",
            [_pair_move(plan, each, each.ns, m) for each, m in moves],
        ),
        ("E–W then\ngo to", "East–West", [_pair_move(plan, each, each.ew, m) for each, m in moves]),
        ("Boards\ngo to", "Boards", [_boards_move(each, m) for each, m in moves]),
    ):
        different = {move for move in column if move}
        if len(different) == 1:
            notes.append(f"{who} {different.pop()[1]}.")
        elif different:
            widths.append(4.6)
            for row, cell in zip(rows, [title, *(m[0] if m else "" for m in column)], strict=True):
                row.append(cell)
    notes += _notes(plan, sittings)
    height, size = _rows(sheet.height - _HEADINGS - 14.5 * len(notes), len(sittings))
    style = [_shaded(each.round) for each in sittings if each.switched]
    style.append(("FONTNAME", (1, 1), (3, -1), BOLD))
    if len(widths) > 4:
        style.append(("TEXTCOLOR", (4, 1), (-1, -1), GREY))
        style.append(("LINEBEFORE", (4, 0), (4, -1), 1, "black"))
    if plan.skip_after:
        style.append(("LINEBELOW", (0, plan.skip_after), (-1, plan.skip_after), 2, "black"))
    return [
        ruled_table(rows, column_widths(sheet.width, *widths), height, size, *style),
        *map(text, notes),
    ]


def _pair_move(plan: Plan, sitting: Sitting, pair: str | None, moves: Moves | None) -> _Move | None:
    move = next((each for each in moves.pairs if each.pair == pair), None) if moves else None
    if move is None:
        return None
    if (there := plan.at(sitting.round + 1, move.table)) and not there.boards:
        if back := move.returns:
            place = f"{back.table} {_SHORT[back.side]}"
            return f"Out, {place}", f"sit out, and then go to table {place}"
        return "Sit out", "sit out the next round"
    if move.table != sitting.table:
        return f"{move.table} {_SHORT[move.side]}", f"go to table {move.table}, {move.side.words}"
    if (move.side is Side.NS) == (pair == sitting.ns):
        return "Stay", "stay here"
    return f"Sit {_SHORT[move.side]}", f"stay here and sit {move.side.words}"


def _boards_move(sitting: Sitting, moves: Moves | None) -> _Move | None:
    if not moves or not moves.boards:
        return None
    if not moves.boards_to:
        feeds = moves.relay_feeds
        return (f"Relay for {feeds}", f"go to the relay for table {feeds}") if feeds else None
    if sitting.table in moves.boards_to:
        return "Stay", "stay here"
    return ", ".join(map(str, moves.boards_to)), f"go to {numbered('table', moves.boards_to)}"


def _notes(plan: Plan, sittings: list[Sitting]) -> Iterator[str]:
    if plan.skip_after:
        yield f"East–West skip a table after round {plan.skip_after}."
    if switched := [each.round for each in sittings if each.switched]:
        yield f"Arrow switch in {numbered('round', switched)}."
    shared: dict[str, list[int]] = {}
    for each in sittings:
        if each.in_play and (others := sharing_with(plan, each)):
            shared.setdefault(numbered("table", others), []).append(each.round)
    if len(shared) == 1 and 3 * len(*shared.values()) >= 2 * len(sittings):
        yield f"Share boards with {listed(shared)}."
    elif shared:
        each_time = (f"with {who} in {spanned('round', when)}" for who, when in shared.items())
        yield f"Share boards {'; '.join(each_time)}."


def _boards(sitting: Sitting) -> str:
    return ", ".join(spans(sitting.boards))


def _shaded(row: int) -> TableStyleCommand:
    return "BACKGROUND", (0, row), (-1, row), SHADE


def _rows(room: float, count: int) -> tuple[float, float]:
    """Returns the row height and font size that fit `count` rows into `room` points."""
    height = max(11, min(32, room / count))
    return height, min(17, 0.75 * height)
