"""Stores the double dummy values of a session's opening leads, outside its history.

Each deal has a row among the session's state, so they are sealed and backed up with the session.
"""

from sqlalchemy import Connection

from appliance.bridge.deals import Deal
from appliance.bridge.opening_leads import OpeningLeads
from appliance.store.db import sealed_sessions
from appliance.store.db.connection import driver

_PREFIX = "leads of "  # A row's name is this, and then the deal's `holders`.
_ROWS = f"FROM room_state WHERE session_id = ? AND name GLOB '{_PREFIX}*'"
_SAVE = """
    INSERT INTO room_state (session_id, name, value) VALUES (?, ?, ?)
    ON CONFLICT (session_id, name) DO UPDATE SET value = excluded.value
"""


def load(db: Connection, session_id: str) -> dict[Deal, OpeningLeads]:
    source = driver(sealed_sessions.source_of(db, session_id))
    rows = source.execute(f"SELECT name, value {_ROWS}", [session_id])
    found = (OpeningLeads.parse(Deal(name.removeprefix(_PREFIX)), text) for name, text in rows)
    return {each.deal: each for each in found}


def save(db: Connection, session_id: str, leads: OpeningLeads) -> None:
    sealed_sessions.unseal(db, session_id)
    driver(db).execute(_SAVE, (session_id, _PREFIX + leads.deal.holders, str(leads)))


def version(db: Connection, session_id: str) -> str:
    """Returns a value that changes whenever the session gains leads, without unpacking it."""
    raw = driver(db)
    (length,) = raw.execute(f"SELECT total(length(value)) {_ROWS}", [session_id]).fetchone()
    return sealed_sessions.checksum_of(raw, session_id) or str(length)
