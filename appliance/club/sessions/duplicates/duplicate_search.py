"""Finds the stored sessions that may be the same night as another."""

from collections.abc import Iterator
from contextlib import suppress

from appliance.club.sessions.duplicates import id_alignment, same_night, stored_nights
from appliance.club.sessions.duplicates.same_night import Verdict
from appliance.errors import DamagedSessionError
from appliance.model.sessions.session import Session
from appliance.store.db.database import Connection
from appliance.store.sessions import sessions


def possible_duplicates(db: Connection, session_id: str) -> Iterator[tuple[Session, Verdict]]:
    """Yields each other session of that day that may be the same night, with the verdict.

    Sessions in the bin are left out. Two that were both scored by Trickbox are never duplicates.
    """
    described = sessions.without_sections(db, session_id)
    if described.details.practice:
        return
    for other in sessions.on_day(db, described.details.date):
        either_was_imported = other.source.is_history or described.source.is_history
        if other.id == session_id or other.details.practice or not either_was_imported:
            continue
        with suppress(DamagedSessionError):
            own, live = (stored_nights.load(db, id) for id in (session_id, other.id))
            if other.id in own.apart_from or session_id in live.apart_from:
                continue
            beside = id_alignment.aligned(own.session, live.session, live.section_ids)
            verdict = same_night.verdict(live.session, live.origin, beside, own.origin)
            if verdict is not Verdict.ANOTHER_NIGHT:
                yield other, verdict
