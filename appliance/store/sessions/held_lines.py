"""Stores a session's held paper lines. They are backed up and sealed with the rest of it."""

from collections.abc import Sequence

from pydantic import TypeAdapter
from sqlalchemy import Connection, select
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import col

from appliance.model.results.held_lines import HeldLine
from appliance.store.db import sealed_sessions
from appliance.store.db.tables import RoomStateRow

_NAME = "held paper lines"
_LINES = TypeAdapter(tuple[HeldLine, ...])


def load(db: Connection, session_id: str) -> tuple[HeldLine, ...]:
    """Returns the session's held lines, oldest first."""
    query = select(col(RoomStateRow.value)).filter_by(session_id=session_id, name=_NAME)
    value = sealed_sessions.source_of(db, session_id).scalar(query)
    return _LINES.validate_json(value) if value else ()


def save(db: Connection, session_id: str, lines: Sequence[HeldLine]) -> None:
    sealed_sessions.unseal(db, session_id)
    value = {"value": _LINES.dump_json(tuple(lines)).decode()}
    row = insert(RoomStateRow).values(session_id=session_id, name=_NAME, **value)
    db.execute(row.on_conflict_do_update(["session_id", "name"], set_=value))
