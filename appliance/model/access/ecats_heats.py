"""When a heat of an ECATS simultaneous pairs may go on the club's website.

ECATS forbids a club to publish the deals, or any board's scores, before ECATS does, because other
clubs may still be playing them. The ranking shows neither, so it may go at once.
"""

from appliance.model.access.visibility import deals_are_withheld
from appliance.model.sessions.session import Session

PRACTICE_SESSION = 9999  # This is ECATS's own number for a trial, which no other club is playing.


def heat_number(session: Session) -> int | None:
    """Returns the session's ECATS number, or None if it has none or has the practice one."""
    number = session.details.ecats_session
    return None if number == PRACTICE_SESSION else number


def unreleased_heat(session: Session) -> int | None:
    """Returns the session's ECATS number, if it is a real heat that is not yet released.

    The scorer releases a heat and its deals in the same step.
    """
    return heat_number(session) if deals_are_withheld(session) else None
