"""Entering and erasing lines typed from paper travellers."""

from collections.abc import Iterator

from appliance.club import console_copy, paper_reading, results
from appliance.club.club import DIRECTOR, Work, use_case
from appliance.club.ledger import Ledger
from appliance.club.paper_reading import Typing
from appliance.errors import ConflictError
from appliance.model.adjustments import AS_DEALT, Fouling
from appliance.model.history import Kind, Revision
from appliance.model.results import PlayKey, Result
from appliance.model.rules import Method
from appliance.model.session import Section
from appliance.scoring.totals import one_direction_each


@use_case
def enter(work: Work, session_id: str, typing: Typing, despite: str | None) -> str | None:
    """Gives the action's id, or None if the board already had that line.

    A line that is queried is saved only `despite` that very query. So insisting cannot replace a
    result that the scorer has not been shown.
    """
    ledger = console_copy.copy_of(work.club, work.open_ledger(session_id))
    reading = paper_reading.read(ledger, typing)
    if reading.already:
        return None
    if reading.query and reading.query != despite:
        raise ConflictError(reading.query, field="despite")
    section, result, old = reading.section, reading.result, reading.displaces
    revisions = [ledger.revise(section, Kind.RESULT, result.key, result)]
    groups = {result.key: reading.group}
    if old and old.key != result.key:
        revisions.append(ledger.revise(section, Kind.RESULT, old.key, None))
        groups[old.key] = AS_DEALT
    revisions += _regrouped(ledger, section, result.board, groups)
    verb, did = ("correct", "Corrected") if old else ("enter", "Entered")
    action = work.record(session_id, DIRECTOR, verb, _why(did, section, result), *revisions)
    results.require_one_score_each(work.ledger(session_id).session)
    if ledger.session.rules.method is Method.AGGREGATE:
        one_direction_each(work.ledger(session_id).session)
    work.tell()
    return action


@use_case
def erase(work: Work, session_id: str, typing: Typing) -> str:
    """Erase the line that was recalled. Gives the action's id."""
    ledger, board = console_copy.copy_of(work.club, work.open_ledger(session_id)), typing.board
    section = paper_reading.section_with(ledger, typing.section, board)
    if ledger.hiding.hides_results(board):
        raise ConflictError(f"Board {board} cannot be changed here until you have played it.")
    result = paper_reading.as_recalled(section, typing)
    if result is None:
        raise ConflictError(
            f"That line on board {board} has changed since you saw it, so it was not erased."
        )
    revisions = [ledger.revise(section, Kind.RESULT, result.key, None)]
    revisions += _regrouped(ledger, section, board, {result.key: AS_DEALT})
    work.tell()
    return work.record(session_id, DIRECTOR, "erase", _why("Erased", section, result), *revisions)


def _regrouped(
    ledger: Ledger, section: Section, board: int, changes: dict[PlayKey, int]
) -> Iterator[Revision]:
    old = section.foulings.get(str(board), Fouling({})).groups
    new = {play: group for play, group in {**old, **changes}.items() if group != AS_DEALT}
    if new != old:
        yield ledger.revise(section, Kind.FOULING, str(board), Fouling(new) if new else None)


def _why(did: str, section: Section, result: Result) -> str:
    ns, ew = (section.layout.by_id[each].number for each in (result.ns, result.ew))
    noun = section.layout.contestants[0].party.noun
    return f"{did} board {result.board} for {noun}s {ns} and {ew}, from the traveller"
