"""Stores players' queries about scores. They are backed up and sealed with their session."""

from collections.abc import Iterable, Sequence

from pydantic import TypeAdapter
from sqlalchemy import Connection

from appliance.model.results.score_queries import ScoreQuery
from appliance.store.db import named_values
from appliance.store.sessions import room_state

ROW_NAME = "score queries"
_QUERIED_SESSIONS = "sessions_with_score_queries"
_QUERIES = TypeAdapter(tuple[ScoreQuery, ...])


def load(db: Connection, session_id: str) -> tuple[ScoreQuery, ...]:
    """Returns a session's queries, oldest first."""
    return _QUERIES.validate_json(room_state.load_text(db, session_id, ROW_NAME) or "[]")


def save(db: Connection, session_id: str, queries: Sequence[ScoreQuery]) -> None:
    room_state.save_text(db, session_id, ROW_NAME, _QUERIES.dump_json(tuple(queries)).decode())


def queried_sessions(db: Connection) -> list[str]:
    """Returns the ids of the sessions in which a query may be waiting, so no other need be read."""
    return (named_values.get(db, _QUERIED_SESSIONS) or "").split()


def save_queried_sessions(db: Connection, session_ids: Iterable[str]) -> None:
    named_values.put(db, _QUERIED_SESSIONS, " ".join(sorted(session_ids)))
