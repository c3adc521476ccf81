"""The move, as a director would call it to the whole room."""

from collections.abc import Sequence
from dataclasses import dataclass

from appliance.bridge.seats import Side
from appliance.model.schedule.plan import Layout, Sitting
from appliance.model.schedule.round_moves import Moves, PairMove, moves_after
from appliance.model.text import capital, counted, numbered, spanned

_SIDES = {Side.NS: "North–South", Side.EW: "East–West"}
_STEPS = {1: "up one table", -1: "down one table", 2: "up two tables, skipping one"}

_Leaving = list[tuple[Sitting, Moves]]


@dataclass(frozen=True)
class MoveAnnouncement:
    """The move as it is announced: in a sentence where all do alike, or else one by one."""

    sentences: list[str]
    pairs: list[PairMove]
    boards: list[tuple[str, str]]  # Each entry says which boards, and where they go.


def announcement_after(layout: Layout, round: int) -> MoveAnnouncement | None:
    """Returns the announcement of the move after a round, or None after the last."""
    plan = layout.plan
    if plan is None or round >= plan.rounds:
        return None
    homes = filter(None, map(layout.home_sitting, layout.tables))
    sittings = (each for each in plan.sittings if each.round == round) if round else homes
    leaving = [(each, moves) for each in sittings if (moves := moves_after(plan, each))]
    pairs = [move for _, moves in leaving for move in moves.pairs]
    sentences = [
        _side_sentence(layout.tables, leaving, side, bool(layout.team_of)) for side in Side
    ]
    alike = all(sentences) and not layout.swiss
    said = sentences if alike else []
    said += [
        f"{capital(layout.by_id[m.pair].label)} sits out." for m in pairs if m.sits_out and alike
    ]
    switched = sorted({move.table for move in pairs if move.switched and not move.sits_out})
    if switched:
        everywhere = all(move.switched for move in pairs if not move.sits_out)
        said.append(
            "Arrow switch." if everywhere else f"Arrow switch at {numbered('table', switched)}."
        )
    together, boards = _boards(layout.tables, leaving)
    return MoveAnnouncement([*said, *together], [] if alike else pairs, boards)


def both_ways(up: int, tables: int) -> str:
    """Describes a move in both directions, as in `up 6 tables, or down 9`."""
    return f"up {counted(up % tables, 'table')}, or down {-up % tables}"


def _side_sentence(tables: Sequence[int], leaving: _Leaving, side: Side, teams: bool) -> str:
    """Describes one direction's move, or returns "" unless all its pairs do the same."""
    ways = {
        (_step(tables, sitting.table, move.table), move.side)
        for sitting, moves in leaving
        for move in moves.pairs
        if move.pair == (sitting.ns if side is Side.NS else sitting.ew)
    }
    if len(ways) != 1:
        return ""
    ((step, sit),) = ways
    turn = "" if sit is side else f", and sit {_SIDES[sit]}"
    if step == 0:
        return f"{_SIDES[side]} stay{turn}."
    if teams:
        return f"{_SIDES[side]} move {both_ways(step, len(tables))}{turn}."
    return f"{_SIDES[side]} move {_STEPS[step]}{turn}." if step in _STEPS else ""


def _boards(tables: Sequence[int], leaving: _Leaving) -> tuple[list[str], list[tuple[str, str]]]:
    going = [(sitting.table, moves) for sitting, moves in leaving if moves.boards]
    steps = {tuple(_step(tables, at, to) for to in moves.boards_to) for at, moves in going}
    from_relay = any(moves.to_fetch and moves.fetch_from is None for _, moves in leaving)
    if steps in ({(-1,)}, {(1,)}) and not from_relay:
        return [f"Boards go {_STEPS[min(steps)[0]]}."], []
    places = {
        moves.boards: numbered("table", moves.boards_to) if moves.boards_to else "the relay"
        for _, moves in going
    }
    for sitting, moves in leaving:
        if moves.to_fetch:
            places.setdefault(moves.to_fetch, f"table {sitting.table}")
    return [], [(capital(spanned("board", each)), f"To {places[each]}") for each in sorted(places)]


def _step(tables: Sequence[int], start: int, end: int) -> int:
    """Returns how many tables up a move is, with -1 for one down.

    The first table follows the last.
    """
    step = (tables.index(end) - tables.index(start)) % len(tables)
    return -1 if step == len(tables) - 1 > 1 else step
