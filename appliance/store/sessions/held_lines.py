"""Stores a session's held paper lines. They are backed up and sealed with the rest of it."""

from collections.abc import Sequence

from pydantic import TypeAdapter
from sqlalchemy import Connection

from appliance.model.results.held_lines import HeldLine
from appliance.store.sessions import room_state

_NAME = "held paper lines"
_LINES = TypeAdapter(tuple[HeldLine, ...])


def load(db: Connection, session_id: str) -> tuple[HeldLine, ...]:
    """Returns the session's held lines, oldest first."""
    return _LINES.validate_json(room_state.load_text(db, session_id, _NAME) or "[]")


def save(db: Connection, session_id: str, lines: Sequence[HeldLine]) -> None:
    room_state.save_text(db, session_id, _NAME, _LINES.dump_json(tuple(lines)).decode())
