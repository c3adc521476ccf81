"""Works out what a change of movement would do to a section's results."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from appliance.errors import ConflictError
from appliance.messages import Message
from appliance.model.results.entrants import EntrantId, Position
from appliance.model.results.outcomes import AVERAGE_PLUS, Artificial
from appliance.model.results.result import PlayKey, Result, pairs_seated
from appliance.model.schedule.movement import SeenBoards
from appliance.model.schedule.plan import Layout, Sitting
from appliance.model.sessions.section import Section
from appliance.movements import suitability
from appliance.movements.changes.section_in_play import MovementChange, SectionInPlay
from appliance.movements.section_layout import lay_out


class Replay(NamedTuple):
    """Boards that cannot be played at a table, because a pair has already seen them."""

    entrant: EntrantId
    boards: tuple[int, ...]
    round: int
    table: int


@dataclass(frozen=True)
class ChangeEffect:
    """A movement change with its new layout, and the results that it cancels and awards."""

    change: MovementChange
    layout: Layout
    cancelled: tuple[Result, ...]
    awarded: tuple[Result, ...]
    replays: tuple[Replay, ...]


def drawbacks_of(in_play: SectionInPlay, change: MovementChange) -> list[Message]:
    """Returns the drawbacks that a change brings, unless a pair's absence has forced it."""
    old, new = in_play.movement, change.movement
    is_a_choice = new.absences == old.absences and len(new.pairs) >= len(old.pairs)
    return suitability.new_drawbacks(old, new, in_play.requirements) if is_a_choice else []


def takes_award(in_play: SectionInPlay, change: MovementChange) -> bool:
    """Whether a change has a pair miss part of the session, so that its award matters."""
    before = [each for each in in_play.movement.absences if not each.is_total]
    after = [each for each in change.movement.absences if not each.is_total]
    return len(after) > len(before)


def effect(
    section: Section, change: MovementChange, entrant_at: Callable[[Position], EntrantId]
) -> ChangeEffect:
    """Works out a change's effect, refusing it if a played result would have no place."""
    layout = lay_out(replace(change.movement, seen=tuple(_seen(section, change))), entrant_at)
    cancelled = []
    for result in section.results.values():
        wanted_gone = (
            change.starts_again
            or change.cancels_pair in (result.ns, result.ew)
            or (result.round == 1 and result.table in change.cancels_tables)
        )
        stays = keeps_place(section.layout, layout, result)
        if not (wanted_gone or stays) and result.played:
            require_place(layout, result)
        if wanted_gone or not stays or _is_back(section, layout, result):
            cancelled.append(result)
    standing = section.results.keys() - {each.key for each in cancelled}
    due = replace(section, layout=layout, results={k: section.results[k] for k in standing}).due
    replays = tuple(_replays(layout, due))
    awarded = {each.key: each for each in _awards(layout, replays) if each.key in due}
    return ChangeEffect(change, layout, tuple(cancelled), tuple(awarded.values()), replays)


def has_place(layout: Layout, result: Result) -> bool:
    """Whether the plan has this result's play at the same round, table and direction."""
    due = layout.plan.plays.get(result.key) if layout.plan else None
    return due is not None and (due.round, due.table, due.ns) == (
        result.round,
        result.table,
        result.ns,
    )


def keeps_place(before: Layout, after: Layout, result: Result) -> bool:
    """Whether a result can still stand when the layout changes.

    A result that the director has recorded against the plan needs no place in the next one.
    """
    planned = before.plan.plays.get(result.key) if before.plan else None
    if planned is None:
        return result.ns in after.by_id and result.ew in after.by_id
    placed = replace(result, round=planned.round, table=planned.table)
    if has_place(after, placed):
        return True
    turned = replace(placed, seats=pairs_seated(result.ew, result.ns))
    return planned.ns != result.ns and has_place(after, turned)


def require_place(layout: Layout, result: Result) -> None:
    if not has_place(layout, result):
        raise ConflictError(
            Message(
                "Table {table} has a result for board {board} in round {round}, which does not "
                "fit that movement. Choose one that includes every board already played.",
                table=result.table,
                board=result.board,
                round=result.round,
            )
        )


def _sittings(layout: Layout) -> tuple[Sitting, ...]:
    return layout.plan.sittings if layout.plan else ()


def _is_back(section: Section, layout: Layout, result: Result) -> bool:
    """Whether the result was awarded for an absent pair that will play after all."""
    was, now = (
        each.sitting(result.round or 0, result.table or 0) for each in (section.layout, layout)
    )
    return bool(not result.played and was and was.absent and now and not now.absent)


def _seen(section: Section, change: MovementChange) -> Iterator[SeenBoards]:
    """Yields the boards that each pair has seen in plays that are cancelled.

    A table that has begun a set may have looked at any board of it.
    """
    before = section.layout
    if change.starts_again or before.movement is None:
        return
    starts = {each.id: each.start for each in before.entrants if each.id != change.cancels_pair}
    yield from (each for each in before.movement.seen if each.start in starts.values())
    for each in _sittings(before):
        begun = any(r.played for key in each.plays.values() if (r := section.results.get(key)))
        restarts = each.round == 1 and each.table in change.cancels_tables
        if restarts or (begun and change.cancels_pair in each.entrants):
            yield from (
                SeenBoards(at, each.boards) for pair in each.entrants if (at := starts.get(pair))
            )


def _replays(layout: Layout, due: Container[PlayKey]) -> Iterator[Replay]:
    for start, seen in layout.movement.seen if layout.movement else ():
        entrant = layout.by_start[start].id
        for each in _sittings(layout):
            wanted = (board for board, key in each.plays.items() if key in due)
            if each.in_play and entrant in each.entrants:
                boards = tuple(board for board in wanted if board in seen)
                if boards:
                    yield Replay(entrant, boards, each.round, each.table)


def _awards(layout: Layout, replays: tuple[Replay, ...]) -> Iterator[Result]:
    """Yields the artificial scores for boards lost to an absence, or already seen.

    Whoever is kept from playing through no fault of their own gets average plus.
    """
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
