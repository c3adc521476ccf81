"""The record of each import of a session. They are sealed with it, so they cost nothing later."""

from pydantic import TypeAdapter
from sqlalchemy import Connection, insert, select
from sqlmodel import col

from appliance.model.sessions.import_origins import ImportRecord
from appliance.store.db import sealed_format, sealed_sessions
from appliance.store.db.sealed_format import Rows, SealedSession
from appliance.store.db.tables import RoomStateRow

_PREFIX = "import/"  # The action's id follows.
_RECORD = TypeAdapter(ImportRecord)


def of_session(db: Connection, session_id: str) -> dict[str, ImportRecord]:
    """Returns a session's import records, by the id of each one's action.

    Trickbox 0.1.0 kept none, and a session file carries none.
    """
    name, value = col(RoomStateRow.name), col(RoomStateRow.value)
    query = select(name, value).filter_by(session_id=session_id).where(name.startswith(_PREFIX))
    rows = sealed_sessions.source_of(db, session_id).execute(query)
    return {key.removeprefix(_PREFIX): _RECORD.validate_json(text) for key, text in rows}


def add(db: Connection, session_id: str, action_id: str, record: ImportRecord) -> None:
    sealed_sessions.unseal(db, session_id)
    db.execute(insert(RoomStateRow), _row(session_id, action_id, record))


def as_rows(session_id: str, action_id: str, record: ImportRecord) -> dict[str, Rows]:
    """Returns the record as a table of a sealed session."""
    row = _row(session_id, action_id, record)
    return {RoomStateRow.__tablename__: Rows(list(row), [list(row.values())])}


def sealed_with(sealed: SealedSession, record: ImportRecord) -> SealedSession:
    """Returns a session that is waiting to be imported, with its import record replaced."""
    tables, figures = sealed_format.tables(sealed.content), sealed_format.heading(sealed.content)[0]
    ((action_id,),) = tables["action"].values("id")
    tables |= as_rows(sealed.session_id, action_id, record)
    return sealed_format.pack(sealed.session_id, tables, figures)


def _row(session_id: str, action_id: str, record: ImportRecord) -> dict[str, str]:
    value = _RECORD.dump_json(record).decode()
    return {"session_id": session_id, "name": _PREFIX + action_id, "value": value}
