"""The move, as a director would call it to the whole room."""

from collections.abc import Sequence
from dataclasses import dataclass

from appliance.bridge.seats import Side
from appliance.messages import Message
from appliance.model.phrases import board_ranges, listed
from appliance.model.schedule.plan import Layout, Sitting
from appliance.model.schedule.round_moves import Moves, PairMove, moves_after

_STEPS = {
    # Translators: To the next higher number. These follow "East–West move" and "Boards go".
    1: Message("up one table"),
    -1: Message("down one table"),
    2: Message("up two tables, skipping one"),
}

_Leaving = list[tuple[Sitting, Moves]]


@dataclass(frozen=True)
class MoveAnnouncement:
    """The move as it is announced: in a sentence where all do alike, or else one by one."""

    sentences: list[Message]
    pairs: list[PairMove]
    boards: list[tuple[Message, Message]]  # Each entry says which boards, and where they go.


def announcement_after(layout: Layout, round: int) -> MoveAnnouncement | None:
    """Returns the announcement of the move after an announced round, or None after the last."""
    plan = layout.plan
    if plan is None or round >= plan.announced_rounds:
        return None
    following = plan.first_round_of(round + 1)
    homes = filter(None, map(layout.home_sitting, layout.tables))
    sittings = (e for e in plan.sittings if plan.round_after(e) == following) if round else homes
    leaving = [(each, moves) for each in sittings if (moves := moves_after(plan, each))]
    pairs = [move for _, moves in leaving for move in moves.pairs]
    sentences = [
        _side_sentence(layout.tables, leaving, side, bool(layout.team_of)) for side in Side
    ]
    changes_partners = round + 1 in layout.partner_changes
    alike = None not in sentences and not layout.swiss and not changes_partners
    said = (
        [Message("Change partners. The first name sits North or East.")] if changes_partners else []
    )
    if alike:
        said += filter(None, sentences)
        resting = (layout.by_id[move.pair] for move in pairs if move.sits_out)
        said += [
            Message("{entrant} sits out.", entrant=Message.capitalised(each.with_article))
            for each in resting
        ]
    switched = sorted({move.table for move in pairs if move.switched and not move.sits_out})
    if switched:
        everywhere = all(move.switched for move in pairs if not move.sits_out)
        said.append(
            # Translators: For this round, North–South play the East–West cards.
            Message("Arrow switch.")
            if everywhere
            else Message.plural(
                "Arrow switch at table {numbers}.",
                "Arrow switch at tables {numbers}.",
                count=len(switched),
                numbers=listed(switched),
            )
        )
    if triangle := [each for each in layout.tables if plan.is_first_half(following, each)]:
        said.append(
            Message(
                "There is a triangle at tables {numbers}. Its East–West pairs move again at "
                "half-time.",
                numbers=listed(triangle),
            )
        )
    together, boards = _boards(layout.tables, leaving)
    return MoveAnnouncement([*said, *together], [] if alike else pairs, boards)


def both_ways(up: int, tables: int) -> Message:
    """Describes a move in both directions, as in `up 6 tables, or down 9`."""
    return Message.plural(
        "up {count} table, or down {down}",
        "up {count} tables, or down {down}",
        count=up % tables,
        down=-up % tables,
    )


def _side_sentence(
    tables: Sequence[int], leaving: _Leaving, side: Side, teams: bool
) -> Message | None:
    """Describes one direction's move, or returns None unless all its pairs do the same."""
    ways = {
        (_step(tables, sitting.table, move.table), move.side)
        for sitting, moves in leaving
        for move in moves.pairs
        if move.pair == (sitting.ns if side is Side.NS else sitting.ew)
    }
    if len(ways) != 1:
        return None
    ((step, new_side),) = ways
    if step == 0 and new_side is side:
        return Message("{side} stay.", side=side.words)
    if step == 0:
        # Translators: As in "North–South stay, and sit East–West."
        return Message("{side} stay, and sit {new_side}.", side=side.words, new_side=new_side.words)
    distance = both_ways(step, len(tables)) if teams else _STEPS.get(step)
    if distance is None:
        return None
    if new_side is side:
        # Translators: An announcement, as in "East–West move up one table."
        return Message("{side} move {distance}.", side=side.words, distance=distance)
    return Message(
        "{side} move {distance}, and sit {new_side}.",
        side=side.words,
        distance=distance,
        new_side=new_side.words,
    )


def _boards(
    tables: Sequence[int], leaving: _Leaving
) -> tuple[list[Message], list[tuple[Message, Message]]]:
    going = [(sitting.table, moves) for sitting, moves in leaving if moves.boards]
    steps = {tuple(_step(tables, at, to) for to in moves.boards_to) for at, moves in going}
    from_relay = any(moves.to_fetch and moves.fetch_from is None for _, moves in leaving)
    if steps in ({(-1,)}, {(1,)}) and not from_relay:
        return [Message("Boards go {distance}.", distance=_STEPS[min(steps)[0]])], []
    # Where there are several copies of the boards, each is named by the table that has it.
    is_duplicated = len({sitting.copy for sitting, _ in leaving if sitting.boards}) > 1
    places = {
        (moves.boards, at if is_duplicated else 0): _destination(moves.boards_to)
        for at, moves in going
    }
    for sitting, moves in leaving:
        if moves.to_fetch:
            places.setdefault((moves.to_fetch, 0), Message("To table {table}", table=sitting.table))
    return [], [(_boards_at(*each), places[each]) for each in sorted(places)]


def _destination(tables: Sequence[int]) -> Message:
    if not tables:
        # Translators: The relay is a side table on which boards rest.
        return Message("To the relay")
    # Translators: Where some boards go.
    return Message.plural(
        "To table {numbers}", "To tables {numbers}", count=len(tables), numbers=listed(tables)
    )


def _boards_at(boards: tuple[int, ...], table: int) -> Message:
    named = Message.capitalised(board_ranges(boards))
    return Message("{boards} at table {table}", boards=named, table=table) if table else named


def _step(tables: Sequence[int], start: int, end: int) -> int:
    """Returns how many tables up a move is, with -1 for one down.

    The first table follows the last.
    """
    step = (tables.index(end) - tables.index(start)) % len(tables)
    return -1 if step == len(tables) - 1 > 1 else step
