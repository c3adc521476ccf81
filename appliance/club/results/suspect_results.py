"""The director's list of results that look wrong."""

from dataclasses import replace

from appliance.club.access import console_copy
from appliance.club.core.club import UnitOfWork, use_case
from appliance.club.core.session_state import SessionState
from appliance.club.results import result_entry
from appliance.errors import ConflictError
from appliance.messages import Message
from appliance.model.sessions.actors import DIRECTOR
from appliance.model.sessions.history import RecordKind
from appliance.model.sessions.verbs import Verb
from appliance.scoring.suspect_results import SuspectResult


def listed(state: SessionState) -> list[SuspectResult]:
    """Returns the suspect results, except those that a table has already asked to correct."""
    asked = {each.result.key for each in state.referrals.values()}
    return [each for each in state.review.results if each.result.key not in asked]


@use_case
def accept(work: UnitOfWork, session_id: str, play: result_entry.Play) -> str:
    """Marks a suspect result as right, and returns the action's id.

    If the result changes, it is checked afresh.
    """
    state = console_copy.copy_of(work.club, work.session_state(session_id))
    section = state.section_of(play.ns)
    suspect = next((each for each in listed(state) if each.result.key == play.key), None)
    if suspect is None or play.saw != state.head(section, RecordKind.RESULT, play.key):
        raise ConflictError(
            Message(
                "Board {board} has changed since you looked. Look at it again.", board=play.board
            )
        )
    marks = replace(section.flags_on(play.key), checked=suspect.result_text)
    why = Message(
        "Checked {line}, and left it as entered",
        line=result_entry.describe_line(section, suspect.result),
    )
    work.notify()
    revision = state.revise(section, RecordKind.MARKS, play.key, marks)
    return work.record(session_id, DIRECTOR, Verb.CHECK, why, revision)
