"""Sealing the finished sessions, so that later nights need not check or back them up again."""

import time

from appliance.club.core.club import Club
from appliance.store.db import idempotency, sealed_sessions

PAUSE = 0.005  # seconds between the steps of a long job, in which a waiting result gets its turn


def seal_finished_sessions(club: Club) -> None:
    """Each in a transaction of its own. No screen is told, since nothing that it shows changes."""
    database = club.database
    with database.reading() as db:
        finished = sealed_sessions.sealable(db)
        if finished:
            sealed_sessions.verify_unsealed(db)  # Or a wrong byte would be sealed as right.
    for session_id in finished:
        with database.writing() as db:
            if session_id in sealed_sessions.sealable(db):
                sealed_sessions.seal(db, session_id)
                idempotency.prune(db)
        time.sleep(PAUSE)
