"""Makes a recording follow its result to another board, or to other pairs."""

from collections.abc import Sequence

from appliance.club.core.session_state import SessionState
from appliance.model.results.recording import Recording
from appliance.model.results.result import PlayKey, Result
from appliance.model.sessions.history import RecordKind, Revision


def revisions_following(state: SessionState, revisions: Sequence[Revision]) -> list[Revision]:
    """Returns the revisions that move each recording whose result those revisions move.

    A result has moved if its play loses it, and another play gains the same entry from the same
    table and round. Add what is returned to the same action, so that an undo moves both back.
    """
    sections = {each.id: each for each in state.session.sections}
    changes = [
        (id, play, sections[id].results.get(play), after if isinstance(after, Result) else None)
        for _, (id, kind, play), after, _ in revisions
        if kind is RecordKind.RESULT
    ]
    changes = [each for each in changes if _entry(each[2]) != _entry(each[3])]
    gained = {_entry(after): (id, play) for id, play, _, after in changes if after}
    moved: dict[tuple[str, PlayKey], Recording | None] = {}
    for id, play, before, _ in changes:
        recording, target = sections[id].recordings.get(play), gained.get(_entry(before))
        if before and recording and target and recording.ends_in(before.ns_outcome):
            moved.setdefault((id, play), None)
            moved[target] = recording
    return [
        state.revise(sections[id], RecordKind.RECORDING, play, recording)
        for (id, play), recording in moved.items()
    ]


def _entry(result: Result | None) -> object:
    """Returns what stays the same when a result is moved."""
    return result and (result.round, result.table, result.ns_outcome)
