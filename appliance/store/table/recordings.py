"""A session's kibitzers and its recordings in progress. They are sealed with the rest of it."""

import json
from collections.abc import Sequence

from pydantic import TypeAdapter
from sqlalchemy import Connection

from appliance.model.results.result import PlayKey
from appliance.model.table.recorders import Kibitzer, RecordingState, SetAside
from appliance.store.codecs import deal_json
from appliance.store.db import sealed_sessions
from appliance.store.db.connection import driver

_LOAD = "SELECT value FROM room_state WHERE session_id = ? AND name = ?"
_LOAD_ALL = "SELECT value FROM room_state WHERE session_id = ? AND name LIKE ? ORDER BY rowid"
_SAVE = """
    INSERT INTO room_state (session_id, name, value) VALUES (?, ?, ?)
    ON CONFLICT (session_id, name) DO UPDATE SET value = excluded.value
"""
_KIBITZERS_NAME, _RECORDING_PREFIX = "kibitzers", "recording of "
_KIBITZERS = TypeAdapter(tuple[Kibitzer, ...])


def kibitzers(db: Connection, session_id: str) -> tuple[Kibitzer, ...]:
    stored = _values(db, _LOAD, session_id, _KIBITZERS_NAME)
    return _KIBITZERS.validate_json(stored[0]) if stored else ()


def save_kibitzers(db: Connection, session_id: str, every: Sequence[Kibitzer]) -> None:
    _save(db, session_id, _KIBITZERS_NAME, _KIBITZERS.dump_json(tuple(every)).decode())


def find(db: Connection, session_id: str, play: PlayKey) -> RecordingState | None:
    return next(map(_decoded, _values(db, _LOAD, session_id, _RECORDING_PREFIX + play)), None)


def every(db: Connection, session_id: str) -> list[RecordingState]:
    return list(map(_decoded, _values(db, _LOAD_ALL, session_id, f"{_RECORDING_PREFIX}%")))


def save(db: Connection, session_id: str, recording: RecordingState) -> None:
    record = recording.record and deal_json.table_record_json(recording.record)
    aside = [(e.recorder, deal_json.table_record_json(e.record)) for e in recording.set_aside]
    encoded = vars(recording) | {"record": record, "set_aside": aside}
    value = json.dumps(encoded, separators=(",", ":"))
    _save(db, session_id, _RECORDING_PREFIX + recording.play, value)


def _decoded(value: str) -> RecordingState:
    stored = json.loads(value)
    record = stored["record"] and deal_json.table_record(stored["record"])
    aside = tuple(SetAside(who, deal_json.table_record(each)) for who, each in stored["set_aside"])
    decoded = {"witnesses": tuple(stored["witnesses"]), "record": record, "set_aside": aside}
    return RecordingState(**stored | decoded)


def _values(db: Connection, query: str, session_id: str, name: str) -> list[str]:
    source = driver(sealed_sessions.source_of(db, session_id))
    return [value for (value,) in source.execute(query, (session_id, name))]


def _save(db: Connection, session_id: str, name: str, value: str) -> None:
    sealed_sessions.unseal(db, session_id)
    driver(db).execute(_SAVE, (session_id, name, value))
