"""Stores events. Each session names the event that it is in."""

import json

from pydantic import TypeAdapter
from sqlalchemy import Connection, select
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import col

from appliance.model.sessions.multi_session_event import Event
from appliance.store.db.tables import EventRow

_EVENT = TypeAdapter(Event)


def save(db: Connection, event: Event) -> None:
    rules = _EVENT.dump_json(event, exclude={"id", "title"}).decode()
    row = {"id": event.id, "kind": "pairs", "title": event.title, "rules": rules}
    db.execute(insert(EventRow).values(row).on_conflict_do_update(["id"], set_=row))


def titled(db: Connection) -> dict[str, Event]:
    """Returns the events that a director has made, by id."""
    return {
        row.id: _EVENT.validate_python({**json.loads(row.rules), "id": row.id, "title": row.title})
        for row in db.execute(select(EventRow).where(col(EventRow.title) != ""))
    }
