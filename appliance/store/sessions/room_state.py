"""A session's timer, announcement and correction period, and other state that is not history."""

from pydantic import TypeAdapter
from sqlalchemy import Connection, select
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import col

from appliance.model.room.room_state import RoomState
from appliance.store.db import sealed_sessions
from appliance.store.db.tables import RoomStateRow

_NAME = "room"
_STATE = TypeAdapter(RoomState)


def load(db: Connection, session_id: str) -> RoomState | None:
    value = load_text(db, session_id, _NAME)
    return _STATE.validate_json(value) if value else None


def save(db: Connection, session_id: str, state: RoomState) -> None:
    save_text(db, session_id, _NAME, _STATE.dump_json(state).decode())


def load_text(db: Connection, session_id: str, name: str) -> str | None:
    """Returns a named piece of a session's state, whether or not the session is sealed."""
    query = select(col(RoomStateRow.value)).filter_by(session_id=session_id, name=name)
    return sealed_sessions.source_of(db, session_id).scalar(query)


def save_text(db: Connection, session_id: str, name: str, value: str) -> None:
    """Saves a named piece of a session's state, and unseals the session if need be."""
    sealed_sessions.unseal(db, session_id)
    row = insert(RoomStateRow).values(session_id=session_id, name=name, value=value)
    db.execute(row.on_conflict_do_update(["session_id", "name"], set_={"value": value}))
