"""Finding the sessions that are still being played with another session's deals."""

from appliance.club.core.club import Club
from appliance.club.core.computed_values import ComputedKey
from appliance.club.core.session_state import SessionState
from appliance.model.sessions.session import Session
from appliance.store.sessions import sessions

_UNFINISHED_KEY = ComputedKey[list[str]]()


def open_sessions_sharing(club: Club, session: Session) -> list[SessionState]:
    """Returns the other unfinished sessions that have any of this one's deals."""
    deals = {each.deal for each in session.deals.values()}
    if not deals:
        return []
    others = (club.session_state(id) for id in _unfinished(club) if id != session.id)
    return [
        other
        for other in others
        if any(each.deal in deals for each in other.session.deals.values())
    ]


def _unfinished(club: Club) -> list[str]:
    def load() -> list[str]:
        with club.database.reading() as db:
            return sessions.unfinished_ids(db)

    return club.until_next_change(_UNFINISHED_KEY, load)
