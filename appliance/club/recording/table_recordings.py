"""Saves a recording after each call or card, and lets another device take it over.

A device always sends its whole recording, with a count of its changes. So a repeated or late
request is harmless without an idempotency key, and one request makes up for any that were lost.
"""

from dataclasses import dataclass, replace

from appliance.bridge import play
from appliance.bridge.table_record import TableRecord
from appliance.club.core.club import Club, UnitOfWork, use_case
from appliance.club.core.session_state import SessionState, new_id
from appliance.club.recording import recorder_access, replaced_recordings
from appliance.errors import ConflictError, ForbiddenError, InvalidError, NotFoundError
from appliance.messages import Message
from appliance.model.results.recording import Recording
from appliance.model.results.result import PlayKey, board_of
from appliance.model.schedule.plan import Sitting
from appliance.model.sessions.actors import TableActor
from appliance.model.sessions.history import RecordKind
from appliance.model.sessions.section import Section
from appliance.model.sessions.verbs import Verb
from appliance.model.table.recorders import RecordingState
from appliance.store.table import recordings


@dataclass(frozen=True)
class SentRecording:
    """A recording as a device sends it. `RecordingState` explains the run and the number."""

    table: int
    round: int
    board: int
    run: str
    number: int
    record: TableRecord
    finished: bool = False
    witnesses: tuple[str, ...] = ()
    replaces: str | None = None  # This is the run that the recorder saw, and chose to discard.
    replaces_saved: bool = False  # The recorder saw that it was finished, and began again.


def save(club: Club, session_id: str, phone: str, sent: SentRecording) -> None:
    """Saves a recording as far as it has got. A finished one goes into the history.

    Screens are told only when it begins and ends, and only the end is an action.
    """
    with club.transaction() as work:
        refusal = _save(work, session_id, phone, sent)
    # This comes after the commit, since a record that is refused is still set aside.
    if refusal:
        raise ConflictError(refusal)


@use_case
def take_over(work: UnitOfWork, session_id: str, phone: str, round: int, board: int) -> None:
    """Gives an unfinished recording to a witness. The device that had it can add no more."""
    state = work.open_session_state(session_id)
    recorder = recorder_access.require_recorder(work.club, state, phone, round)
    stored = recordings.find(work.db, session_id, recorder.sitting.plays.get(board, ""))
    if not (stored and recorder_access.may_take_over(recorder, stored)):
        raise ForbiddenError(
            Message(
                "This device cannot carry on the record of board {board}. Only one that was at "
                "the table when it began can, and only while the board is being played.",
                board=board,
            )
        )
    assert stored.record
    stored = replaced_recordings.with_set_aside(stored, stored.recorder, stored.record)
    recordings.save(work.db, session_id, replace(stored, recorder=recorder.id, run=new_id()))
    work.notify([stored.table])


def follow_result(work: UnitOfWork, session_id: str, key: PlayKey) -> None:
    """Brings back a record that was set aside, if only it has the new result's contract."""
    if stored := recordings.find(work.db, session_id, key):
        _bring_back(work, session_id, stored, may_go_on=True)


def keep_unfinished(work: UnitOfWork, session_id: str) -> None:
    """Puts into the history each recording that is not there but has its result's contract.

    It is called as the session finishes, so that a flat battery loses only the cards that followed.
    """
    for each in recordings.every(work.db, session_id):
        section = work.session_state(session_id).session.section_at.get(each.table)
        result = section.results.get(each.play) if section else None
        if not (section and result):
            continue
        if each.record and Recording(each.record).ends_in(result.ns_outcome):
            _finish(work, session_id, section, each)
        else:
            _bring_back(work, session_id, each, may_go_on=False)


def _save(work: UnitOfWork, session_id: str, phone: str, sent: SentRecording) -> Message | None:
    """Saves a recording, or returns why another has its place."""
    state = work.open_session_state(session_id)
    recorder = recorder_access.sender_id(work.club, state, phone, sent.table, sent.round)
    section, sitting = _sitting(state, sent)
    record, key = _checked(sent), sitting.plays[sent.board]
    stored = recordings.find(work.db, session_id, key)
    if stored and (stored.run, stored.recorder) == (sent.run, recorder):
        if sent.number <= stored.number or stored.record is None:
            return None
        recording = replace(stored, number=sent.number, record=record)
    else:
        other = recorder_access.current(work.db, session_id, section, key)
        if refusal := _why_not_free(section, key, other, sent):
            if other:
                kept = replaced_recordings.with_set_aside(other, recorder, record)
                recordings.save(work.db, session_id, kept)
            return refusal
        there = (each.id for each in recorder_access.company(work.club, state, sitting))
        witnesses = {recorder, *(each for each in there if each in sent.witnesses)}
        recording = RecordingState(
            key, sent.table, recorder, sent.run, sent.number, tuple(sorted(witnesses)), record
        )
        if other:
            replaced = other.record or section.recordings[key].record
            other = replaced_recordings.with_set_aside(other, other.recorder, replaced)
            recording = replace(recording, set_aside=other.set_aside)
        if key in section.recordings:
            _discard(work, session_id, section, key, sent.table)
        work.notify([sent.table])
    if sent.finished:
        _finish(work, session_id, section, recording)
        follow_result(work, session_id, key)
    else:
        recordings.save(work.db, session_id, recording)
    return None


def _bring_back(work: UnitOfWork, session_id: str, stored: RecordingState, may_go_on: bool) -> None:
    """Swaps a play's record for one that was set aside, if only that one ends in the result."""
    section = work.session_state(session_id).session.section_at.get(stored.table)
    if not (section and stored.set_aside and (result := section.results.get(stored.play))):
        return
    saved = section.recordings.get(stored.play)
    standing = saved.record if saved else stored.record
    if standing is None:  # The director has undone it, or moved it.
        return
    if found := replaced_recordings.to_bring_back(stored, standing, result.ns_outcome, may_go_on):
        stored = replaced_recordings.with_set_aside(stored, stored.recorder, standing)
        back = replace(stored, recorder=found.recorder, run=new_id(), record=found.record)
        _finish(work, session_id, section, back)


def _sitting(state: SessionState, sent: SentRecording) -> tuple[Section, Sitting]:
    section = state.session.section_at.get(sent.table)
    sitting = section.layout.sitting(sent.round, sent.table) if section else None
    if not (section and sitting and sent.board in sitting.plays):
        raise NotFoundError(
            Message(
                "Table {table} has no board {board} in round {round}.",
                table=sent.table,
                board=sent.board,
                round=sent.round,
            )
        )
    return section, sitting


def _checked(sent: SentRecording) -> TableRecord:
    """Returns the record with its evident revokes marked, or refuses one that cannot be right.

    It is checked only against itself, since a refusal must say nothing of the board's deal.
    """
    record = replace(sent.record, cards=play.with_revokes_marked(sent.record.cards))
    if fault := record.fault(None):
        raise InvalidError(fault)
    if record.stated_tricks is not None and not record.declared:
        raise InvalidError(Message("Tricks are given, but there is no contract."))
    if sent.finished and not (record.declared or record.passed_out):
        raise InvalidError(Message("A record cannot be finished until it has a contract."))
    return record


def _why_not_free(
    section: Section, key: PlayKey, other: RecordingState | None, sent: SentRecording
) -> Message | None:
    """Returns why a play cannot have a new recording, or None if it can.

    The new one must name any other as discarded, and must have begun after a saved one was saved.
    Once the board has its result, only the director can remove its recording.
    """
    if other and not (other.run == sent.replaces and section.is_due(key)):
        return Message("Another device has the record of board {board} now.", board=sent.board)
    if other and other.record is None and not sent.replaces_saved:
        return Message(
            "Another record of board {board} has been saved since this one began.", board=sent.board
        )
    if key in section.recordings and not section.is_due(key):
        return Message("Board {board} has been recorded already.", board=sent.board)
    return None


def _discard(work: UnitOfWork, session_id: str, section: Section, key: str, table: int) -> None:
    """Takes out a saved recording, once its table has chosen to start that board again."""
    revision = work.session_state(session_id).revise(section, RecordKind.RECORDING, key, None)
    why = Message("Discarded the record of board {board}", board=board_of(key))
    work.record(session_id, TableActor(table), Verb.RECORD, why, revision)


def _finish(work: UnitOfWork, session_id: str, section: Section, recording: RecordingState) -> None:
    # The director may have put a saved record here meanwhile, by an undo or by moving a result.
    if (
        saved := work.session_state(session_id)
        .section(section.label)
        .recordings.get(recording.play)
    ):
        recording = replaced_recordings.with_set_aside(recording, recording.recorder, saved.record)
    assert recording.record
    revision = work.session_state(session_id).revise(
        section, RecordKind.RECORDING, recording.play, Recording(recording.record)
    )
    why = Message("Recorded the play of board {board}", board=board_of(recording.play))
    work.record(session_id, TableActor(recording.table), Verb.RECORD, why, revision)
    recordings.save(work.db, session_id, replace(recording, record=None))
    work.notify([recording.table])
