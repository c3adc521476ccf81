"""A session's timer, announcement and correction period."""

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
    query = select(col(RoomStateRow.value)).filter_by(session_id=session_id, name=_NAME)
    value = sealed_sessions.source_of(db, session_id).scalar(query)
    return _STATE.validate_json(value) if value else None


def save(db: Connection, session_id: str, state: RoomState) -> None:
    sealed_sessions.unseal(db, session_id)
    value = {"value": _STATE.dump_json(state).decode()}
    row = insert(RoomStateRow).values(session_id=session_id, name=_NAME, **value)
    db.execute(row.on_conflict_do_update(["session_id", "name"], set_=value))
