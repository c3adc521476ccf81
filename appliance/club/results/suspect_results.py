"""The director's list of results that look wrong."""

from dataclasses import replace

from appliance.club.access import console_copy
from appliance.club.core.club import DIRECTOR, Work, use_case
from appliance.club.core.session_state import Ledger
from appliance.club.results import result_entry
from appliance.errors import ConflictError
from appliance.model.sessions.history import Kind
from appliance.scoring.suspect_results import Doubt


def listed(ledger: Ledger) -> list[Doubt]:
    """Returns the suspect results, except those that a table has already asked to correct."""
    asked = {each.result.key for each in ledger.referrals.values()}
    return [each for each in ledger.review.doubts if each.result.key not in asked]


@use_case
def accept(work: Work, session_id: str, play: result_entry.Play) -> str:
    """Marks a suspect result as right, and returns the action's id.

    If the result changes, it is checked afresh.
    """
    ledger = console_copy.copy_of(work.club, work.ledger(session_id))
    section = ledger.section_of(play.ns)
    doubt = next((each for each in listed(ledger) if each.result.key == play.key), None)
    if doubt is None or play.saw != ledger.head(section, Kind.RESULT, play.key):
        raise ConflictError(f"Board {play.board} has changed since you looked. Look at it again.")
    marks = replace(section.marks_on(play.key), checked=doubt.about)
    why = f"Checked {result_entry.where(section, doubt.result)}, and left it as entered"
    work.tell()
    revision = ledger.revise(section, Kind.MARKS, play.key, marks)
    return work.record(session_id, DIRECTOR, "check", why, revision)
