"""Which of each device's entries a session has had. They are sealed with the rest of it."""

from sqlalchemy import Connection

from appliance.store.db import sealed_sessions
from appliance.store.db.connection import driver

_LOAD = "SELECT value FROM room_state WHERE session_id = ? AND name = ?"
_SAVE = """
    INSERT INTO room_state (session_id, name, value) VALUES (?, ?, ?)
    ON CONFLICT (session_id, name) DO UPDATE SET value = excluded.value
"""


def load(db: Connection, session_id: str, phone: str) -> list[str]:
    source = driver(sealed_sessions.source_of(db, session_id))
    row = source.execute(_LOAD, (session_id, _name(phone))).fetchone()
    return str(row[0]).split() if row else []


def save(db: Connection, session_id: str, phone: str, digests: list[str]) -> None:
    sealed_sessions.unseal(db, session_id)
    driver(db).execute(_SAVE, (session_id, _name(phone), " ".join(digests)))


def _name(phone: str) -> str:
    return f"entries from {phone}"
