"""What the console shows a director who is playing."""

from dataclasses import replace

from appliance.club.club import DIRECTOR, Club, Work, use_case
from appliance.club.ledger import Ledger
from appliance.errors import ForbiddenError, InvalidError
from appliance.model.entrants import EntrantId
from appliance.model.history import Kind
from appliance.model.text import spanned


@use_case
def play(work: Work, session_id: str, entrant: EntrantId | None) -> None:
    """Say which pair the director is in, if any."""
    ledger = work.open_ledger(session_id)
    session, why = ledger.session, "The director is not playing"
    if entrant:
        if ledger.section_of(entrant).layout.by_id[entrant].members:
            raise InvalidError("Choose the pair or the player whose seat is yours.", field="pair")
        why = f"The director is playing in {ledger.section_of(entrant).layout.by_id[entrant].label}"
    revisions = [
        ledger.revise(
            ledger.section_of(each),
            Kind.TERMS,
            each,
            replace(session.terms(each), directs=each == entrant),
        )
        for each in session.entrants
        if session.terms(each).directs != (each == entrant)
    ]
    if revisions:
        work.record(session_id, DIRECTOR, "play", why, *revisions)
        work.tell([])


def hidden_boards(ledger: Ledger) -> frozenset[int]:
    return ledger.hidden_boards


def seen(ledger: Ledger) -> Ledger:
    """For every figure that the console shows."""
    return ledger.veiled if ledger.hidden_boards else ledger


def whole(club: Club, session_id: str) -> Ledger:
    """For reports and files, which cannot leave a board out."""
    ledger = club.ledger(session_id)
    if boards := sorted(ledger.hidden_boards):
        yet = "score with your team" if ledger.session.rules.contest.of_teams else "play"
        raise ForbiddenError(
            f"That would show {spanned('board', boards)}, which you have yet to {yet}. "
            "Finish the session first."
        )
    return ledger
