"""Which of each device's entries a session has had. They are sealed with the rest of it."""

from sqlalchemy import Connection, bindparam, select
from sqlalchemy.dialects.sqlite import insert

from appliance.store import sealed_sessions
from appliance.store.tables import RoomStateRow

# These are built once, because every result from a table reads and writes a row.
_ROWS = RoomStateRow.metadata.tables["room_state"]
_LOAD = select(_ROWS.c.value).filter_by(session_id=bindparam("session"), name=bindparam("name"))
_NEW = insert(_ROWS)
_SAVE = _NEW.on_conflict_do_update(["session_id", "name"], set_={"value": _NEW.excluded.value})


def load(db: Connection, session_id: str, phone: str) -> list[str]:
    source = sealed_sessions.source_of(db, session_id)
    value: str = source.scalar(_LOAD, {"session": session_id, "name": _name(phone)}) or ""
    return value.split()


def save(db: Connection, session_id: str, phone: str, digests: list[str]) -> None:
    sealed_sessions.unseal(db, session_id)
    db.execute(_SAVE, {"session_id": session_id, "name": _name(phone), "value": " ".join(digests)})


def _name(phone: str) -> str:
    return f"entries from {phone}"
