"""What a table asks of the director, and what the director has yet to decide."""

from collections.abc import Collection
from dataclasses import replace

from appliance.club.access import console_copy, outbox, participation, playing_director_policy
from appliance.club.core import editable, validation
from appliance.club.core.club import DIRECTOR, Work, use_case
from appliance.club.core.editable import QueryFields
from appliance.club.results import result_entry
from appliance.errors import ConflictError
from appliance.model.results.flags_and_calls import UNMARKED, Call, Delay
from appliance.model.sessions.history import Kind


@use_case
def call(work: Work, session_id: str, phone: str, wanted: bool) -> None:
    """Calls the director to a device's table, or stops calling."""
    ledger = work.open_ledger(session_id)
    place = participation.held(ledger, phone)
    section, table = place.section, place.table
    if wanted != (str(table) in section.calls):
        made = Call(table, place.round) if wanted else None
        why = f"Table {table} {'called' if wanted else 'stopped calling'} the director"
        revision = ledger.revise(section, Kind.CALL, str(table), made)
        work.record(session_id, place.who, "call", why, revision)
        work.tell([table])


@use_case
def answer(work: Work, session_id: str, table: int) -> str:
    """Clears a table's call for the director, and returns the action's id."""
    ledger = work.ledger(session_id)
    section = ledger.session.section_at.get(table)
    if section is None or str(table) not in section.calls:
        raise ConflictError(f"Table {table} is no longer calling.")
    revision = ledger.revise(section, Kind.CALL, str(table), None)
    work.tell([table])
    return work.record(session_id, DIRECTOR, "answer", f"Answered table {table}’s call", revision)


@use_case
def no_time(
    work: Work,
    session_id: str,
    phone: str,
    table: int,
    round: int,
    boards: Collection[int],
    entry_id: str | None,
) -> None:
    """Records that a table had no time to play those boards.

    The request comes from a device's queue, so a board that has since been settled is left alone.
    """
    ledger = work.open_ledger(session_id)
    if not outbox.receive(work, session_id, phone, entry_id):
        return
    claim = participation.claim_that_sent(ledger, phone, table, round)
    section = ledger.session.section_at.get(table)
    sitting = section and section.layout.sitting(round, table)
    if not (section and sitting and participation.serves(ledger, claim, table, round)):
        return
    for board, play in sitting.plays.items():
        if board in boards and section.is_due(play) and not section.marks_on(play).delay:
            marks = replace(section.marks_on(play), delay=Delay.NO_TIME)
            revision = work.ledger(session_id).revise(section, Kind.MARKS, play, marks)
            why = f"Had no time for board {board} in round {round}"
            work.record(session_id, f"table {table}", "no_time", why, revision)
    work.tell([table])


@use_case
def query(
    work: Work,
    session_id: str,
    play: result_entry.Play,
    sent: QueryFields,
    version: str | None = None,
) -> str:
    """Sets or clears the query and note on a play, and returns the action's id.

    The id is empty if somebody else's change stands in place of this one. An appeal may be lodged
    after the finish, so this is allowed then too.
    """
    ledger = work.ledger(session_id)
    line, section = result_entry.line_for(ledger, play), ledger.section_of(play.ns)
    shown = console_copy.copy_of(work.club, ledger).section_of(play.ns)
    stored = editable.query(work.club, shown, play.key)
    merged = stored.merged(sent, version)
    if sent != merged == stored.value:
        return ""
    state = merged.query
    note = validation.words(merged.note, "note", "note", longest=200) if state else ""
    old = section.marks_on(play.key)
    if (
        state
        and not note
        and playing_director_policy.hiding_for(work.club, ledger).hides_results(play.board)
    ):
        note = old.note  # The director has not been shown this note, so it is kept.
    marks = replace(old, query=state, note=note)
    if marks == old:
        raise ConflictError("That would change nothing.")
    at = result_entry.where(section, line)
    why = f"Marked {at} as {state.words}" if state else f"Marked {at} as settled"
    revision = ledger.revise(section, Kind.MARKS, play.key, None if marks == UNMARKED else marks)
    action = work.record(session_id, DIRECTOR, "query", why, revision)
    work.tell()
    return action
