"""Lays out the movement card for each table, and the guide card for each moving pair."""

from collections.abc import Iterator
from typing import NamedTuple

from appliance.bridge.seats import Side
from appliance.messages import NO_MESSAGE, Message
from appliance.model.phrases import (
    listed,
    round_ranges,
    with_semicolons,
)
from appliance.model.schedule.movement import Movement
from appliance.model.schedule.plan import Layout, Plan, Sitting
from appliance.model.schedule.round_moves import Moves, moves_after, sharing_with
from appliance.movements.boards import is_usual_sharing
from appliance.movements.choices import stationary
from appliance.movements.description import copy_name
from appliance.movements.section_layout import lay_out
from appliance.reports.column_headings import BOARDS, ROUND, SIT_OUT
from appliance.reports.papers.card_layout import card, heading, notes
from appliance.reports.papers.guide_cards import CARRY_THIS, GuideLine, guide_card
from appliance.reports.papers.lettering import BOLD, INK
from appliance.reports.papers.ruled_tables import board_cell, marked_row
from appliance.reports.papers.sheets import CardContent, CardSheet


class _MoveNote(NamedTuple):
    """A move, worded for a column of its own, and as a sentence that says it once."""

    cell: str | Message
    sentence: Message


# Translators: In a narrow cell of a table's card, for a pair or boards that do not move.
_STAY = Message("Stay")


def for_tables(movement: Movement, sheet: CardSheet) -> Iterator[CardContent]:
    layout = lay_out(movement)
    assert layout.plan
    for table in layout.tables:
        sittings = layout.at_table(table)
        if any(each.boards for each in sittings):
            # Translators: {copy} names one of several identical sets of the boards.
            copy = Message("Boards from {copy}", copy=copy_name(sittings[0].copy))
            title = Message("Table {table}", table=table)
            above = heading(sheet, title, copy if movement.copies > 1 else NO_MESSAGE)
            yield _table_card(layout, layout.plan, sittings, sheet, [above])


def for_moving_pairs(movement: Movement, sheet: CardSheet) -> Iterator[CardContent]:
    """Yields a guide card for each pair that moves, or for all if none does."""
    layout, stay = lay_out(movement), stationary(movement)
    assert layout.plan
    for pair in [each for each in movement.pairs if each not in stay] or movement.pairs:
        entrant = layout.by_start[movement.starts[pair]]
        lines: list[GuideLine | None] = []
        for round in range(1, movement.rounds + 1):
            at = layout.plan.position(entrant.id, round)
            sitting = at and layout.plan.at(round, at.table)
            if at and sitting and sitting.in_play:
                (other,) = (layout.by_id[e].number for e in sitting.entrants if e != entrant.id)
                lines.append(GuideLine(at.table, at.side.letters, other, sitting.boards))
            else:
                lines.append(None)
        above = heading(sheet, entrant.title, CARRY_THIS)
        # Translators: This heads a narrow column of the opponents' numbers.
        yield guide_card(sheet, above, Message("Against pair"), lines)


def _table_card(
    layout: Layout, plan: Plan, sittings: list[Sitting], sheet: CardSheet, above: CardContent
) -> CardContent:
    """Returns a table's card.

    A move that is the same every round is said once. Any other gets a column.
    """
    rows: list[list[object]] = [[ROUND, Side.NS.letters, Side.EW.letters, BOARDS]]
    for each in sittings:
        ns, ew = (layout.by_id[pair].number if pair else "–" for pair in (each.ns, each.ew))
        rows.append([each.round, ns, ew, board_cell(each.boards) if each.in_play else SIT_OUT])
    sentences, parts = [], [3, 2.7, 2.7, 4.8]
    moves = [(each, moves_after(plan, each)) for each in sittings]
    columns = [
        (
            # Translators: This heads a narrow column of next tables. {side} is "N–S" or "E–W".
            Message("{side} then go to", side=side.letters),
            [_pair_move(plan, each, side, after) for each, after in moves],
        )
        for side in Side
    ]
    # Translators: This heads a narrow column of the tables that the boards are passed to.
    columns.append((Message("Boards go to"), [_boards_move(*each) for each in moves]))
    for title, column in columns:
        different = {move for move in column if move}
        if len(different) == 1:
            sentences.append(different.pop().sentence)
        elif different:
            parts.append(4.6)
            for row, cell in zip(
                rows, [title, *(m.cell if m else "" for m in column)], strict=True
            ):
                row.append(cell)
    sentences += _notes(plan, sittings)
    style = [marked_row(each.round, sheet.lettering) for each in sittings if each.switched]
    style.append(("FONTNAME", (1, 1), (3, -1), BOLD))
    if len(parts) > 4:
        style.append(("TEXTCOLOR", (4, 1), (-1, -1), sheet.lettering.quiet_ink))
        style.append(("LINEBEFORE", (4, 0), (4, -1), 1, INK))
    if plan.skip_after:
        style.append(("LINEBELOW", (0, plan.skip_after), (-1, plan.skip_after), 2, INK))
    return card(sheet, above, rows, parts, *style, below=notes(sheet, sentences))


def _pair_move(plan: Plan, sitting: Sitting, sat: Side, moves: Moves | None) -> _MoveNote | None:
    pair, who = sitting.ns if sat is Side.NS else sitting.ew, sat.words
    move = next((each for each in moves.pairs if each.pair == pair), None) if moves else None
    if move is None:
        return None
    if (there := plan.at(sitting.round + 1, move.table)) and not there.boards:
        if back := move.returns:
            table, side = back.table, back.side.letters
            return _MoveNote(
                # Translators: In a narrow cell: sit out, then go to that table, as in "Out, 3 E–W".
                Message("Out, {table} {side}", table=table, side=side),
                # Translators: {who} is "North–South" or "East–West". {side} is "N–S" or "E–W".
                Message(
                    "{who} sit out, and then go to table {table} {side}.",
                    who=who,
                    table=table,
                    side=side,
                ),
            )
        # Translators: {who} is "North–South" or "East–West".
        return _MoveNote(SIT_OUT, Message("{who} sit out the next round.", who=who))
    letters, side = move.side.letters, move.side.words
    if move.table != sitting.table:
        return _MoveNote(
            Message.joined([Message.of(move.table), letters]),
            # Translators: {who} and {side} are each "North–South" or "East–West".
            Message("{who} go to table {table}, {side}.", who=who, table=move.table, side=side),
        )
    if move.side is sat:
        # Translators: {who} is "North–South" or "East–West".
        return _MoveNote(_STAY, Message("{who} stay here.", who=who))
    return _MoveNote(
        # Translators: In a narrow cell: stay at the table, but sit the other way. {side} is "N–S".
        Message("Sit {side}", side=letters),
        # Translators: {who} and {side} are each "North–South" or "East–West".
        Message("{who} stay here and sit {side}.", who=who, side=side),
    )


def _boards_move(sitting: Sitting, moves: Moves | None) -> _MoveNote | None:
    if not moves or not moves.boards:
        return None
    if not moves.boards_to:
        if table := moves.relay_feeds:
            return _MoveNote(
                # Translators: In a narrow cell: the boards go to the relay that feeds that table.
                Message("Relay for {table}", table=table),
                Message("Boards go to the relay for table {table}.", table=table),
            )
        return None
    if sitting.table in moves.boards_to:
        return _MoveNote(_STAY, Message("Boards stay here."))
    return _MoveNote(
        ", ".join(map(str, moves.boards_to)),
        Message.plural(
            "Boards go to table {numbers}.",
            "Boards go to tables {numbers}.",
            count=len(moves.boards_to),
            numbers=listed(moves.boards_to),
        ),
    )


def _notes(plan: Plan, sittings: list[Sitting]) -> Iterator[Message]:
    if plan.skip_after:
        yield Message("East–West skip a table after round {round}.", round=plan.skip_after)
    if switched := [each.round for each in sittings if each.switched]:
        yield Message.plural(
            "Arrow switch in round {numbers}.",
            "Arrow switch in rounds {numbers}.",
            count=len(switched),
            numbers=listed(switched),
        )
    shared: dict[tuple[int, ...], list[int]] = {}
    for each in sittings:
        if each.in_play and (others := sharing_with(plan, each)):
            shared.setdefault(tuple(others), []).append(each.round)
    if len(shared) == 1 and is_usual_sharing(len(*shared.values()), len(sittings)):
        (tables,) = shared
        yield Message.plural(
            "Share boards with table {numbers}.",
            "Share boards with tables {numbers}.",
            count=len(tables),
            numbers=listed(tables),
        )
    elif shared:
        each_time = (
            Message.plural(
                "with table {numbers} in {rounds}",
                "with tables {numbers} in {rounds}",
                count=len(tables),
                numbers=listed(tables),
                rounds=round_ranges(rounds),
            )
            for tables, rounds in shared.items()
        )
        # Translators: {occasions} is a list, such as "with table 3 in round 1; with table 4…".
        yield Message("Share boards {occasions}.", occasions=with_semicolons(each_time))
