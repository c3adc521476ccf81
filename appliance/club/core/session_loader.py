"""Reads a session's current state from the database."""

from dataclasses import replace

from appliance.club.core.session_state import SessionState
from appliance.errors import NotFoundError
from appliance.messages import Message
from appliance.store.db import sealed_sessions
from appliance.store.db.connection import driver
from appliance.store.db.database import Connection
from appliance.store.members import people
from appliance.store.sessions import (
    deals,
    held_lines,
    history,
    opening_leads,
    score_queries,
    sessions,
)
from appliance.store.table import claims


def load_session_state(db: Connection, session_id: str) -> SessionState:
    """Reads a session from the database, with its devices, held lines, queries and analysis."""
    session = sessions.find(db, session_id)
    if session is None:
        raise NotFoundError(Message("That session is not in this club's records."))
    devices = claims.of_session(db, session_id)
    try:
        revisions = [
            e for each in session.sections for e in history.current(db, session_id, each.id)
        ]
    except ValueError as error:  # The session was damaged before the data had checksums.
        raise sealed_sessions.damaged_session_error(driver(db), session_id) from error
    state = SessionState(
        session,
        devices=devices,
        held_lines=held_lines.load(db, session_id),
        score_queries=score_queries.load(db, session_id),
    )
    state = state.with_revisions(people.with_merges_applied(db, revisions))
    solved = deals.solutions(db, state.session.deals.values())
    leads = opening_leads.load(db, session_id)
    if solved or leads:
        return replace(state, session=replace(state.session, solved=solved, solved_leads=leads))
    return state
