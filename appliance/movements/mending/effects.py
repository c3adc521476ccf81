"""What a change of movement would do to a section's results."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from appliance.errors import ConflictError
from appliance.model.entrants import EntrantId, Position
from appliance.model.outcomes import AVERAGE_PLUS, Artificial
from appliance.model.plan import Layout, Sitting
from appliance.model.results import Result, pairs_seated
from appliance.model.session import Section
from appliance.movements.laying_out import lay_out
from appliance.movements.mending.evening import Mend


class Replay(NamedTuple):
    """A pair would come to boards that it has seen, so that they cannot be played."""

    entrant: EntrantId
    boards: tuple[int, ...]
    round: int
    table: int


@dataclass(frozen=True)
class Effect:
    mend: Mend
    layout: Layout
    cancelled: tuple[Result, ...]
    awarded: tuple[Result, ...]
    replays: tuple[Replay, ...]


def effect(section: Section, mend: Mend, entrant_at: Callable[[Position], EntrantId]) -> Effect:
    layout = lay_out(mend.movement, entrant_at)
    cancelled = []
    for result in section.results.values():
        wanted_gone = (
            mend.starts_again
            or mend.cancels_pair in (result.ns, result.ew)
            or (result.round == 1 and result.table in mend.cancels_tables)
        )
        if not wanted_gone and result.played:
            require_place(layout, result)
        if wanted_gone or not has_place(layout, result):
            cancelled.append(result)
    standing = section.results.keys() - {each.key for each in cancelled}
    replays = tuple(_replays(section, mend, layout))
    awarded = {each.key: each for each in _awards(layout, replays) if each.key not in standing}
    return Effect(mend, layout, tuple(cancelled), tuple(awarded.values()), replays)


def has_place(layout: Layout, result: Result) -> bool:
    due = layout.plan.plays.get(result.key) if layout.plan else None
    return due is not None and (due.round, due.table, due.ns) == (
        result.round,
        result.table,
        result.ns,
    )


def require_place(layout: Layout, result: Result) -> None:
    if not has_place(layout, result):
        raise ConflictError(
            f"Table {result.table} has a result for board {result.board} in round "
            f"{result.round}, which does not fit that movement. Choose one that includes "
            "every board already played."
        )


def _sittings(layout: Layout) -> tuple[Sitting, ...]:
    return layout.plan.sittings if layout.plan else ()


def _replays(section: Section, mend: Mend, layout: Layout) -> Iterator[Replay]:
    first = (section.layout.sitting(1, table) for table in mend.cancels_tables)
    seen = {entrant: each.boards for each in first if each for entrant in each.entrants}
    for each in _sittings(layout):
        for entrant in each.entrants if each.in_play else ():
            if boards := tuple(board for board in each.boards if board in seen.get(entrant, ())):
                yield Replay(entrant, boards, each.round, each.table)


def _awards(layout: Layout, replays: tuple[Replay, ...]) -> Iterator[Result]:
    """Whoever is kept from playing through no fault of their own gets average plus."""
    movement = layout.movement
    assert movement
    pairs = {layout.by_start[movement.starts[pair]].id: pair for pair in movement.pairs}
    seen = {(each.round, each.table, board) for each in replays for board in each.boards}
    for each in _sittings(layout):
        away = movement.absent(each.round) if each.absent else {}
        for board in each.plays:
            if each.absent or (each.round, each.table, board) in seen:
                ns, ew = (
                    Artificial(away.get(pairs[entrant]) or AVERAGE_PLUS.percent)
                    for entrant in each.entrants
                )
                yield Result(board, pairs_seated(*each.entrants), ns, ew, each.round, each.table)
