"""Names that somebody has typed as plain text, outside the list of people."""

import json

from sqlalchemy import Connection, func, or_, select, update
from sqlmodel import col

from appliance.model.text import folded
from appliance.store import sealed_format
from appliance.store.tables import (
    ActionRow,
    EventRow,
    RevisionRow,
    RoomStateRow,
    SessionRow,
    SettingRow,
)

_NOTE, _ANNOUNCEMENT = "a note in a session’s history", "an announcement"
_SEALED = (
    (_NOTE, "action", "why"),
    (_NOTE, "revision", "content"),
    (_ANNOUNCEMENT, "room_state", "value"),
)
_TYPED = (
    ("the club’s settings", col(SettingRow.value)),
    ("the club’s details kept with a session", col(SessionRow.club)),
    ("a session’s details", col(SessionRow.title)),
    ("a session’s details", col(SessionRow.director)),
    ("a session’s details", col(SessionRow.scorer)),
    ("an event’s title", col(EventRow.title)),
    (_NOTE, col(ActionRow.why)),
    (_NOTE, col(RevisionRow.content)),
    (_ANNOUNCEMENT, col(RoomStateRow.value)),
)


def of(db: Connection, name: str) -> list[str]:
    """The kinds of place that hold it, outside sealed sessions."""
    spellings = _spellings(name)
    found = (
        place
        for place, column in _TYPED
        if db.scalar(
            select(column)
            .where(or_(*(func.instr(func.lower(column), func.lower(s)) > 0 for s in spellings)))
            .limit(1)
        )
    )
    return list(dict.fromkeys(found))


def in_sealed(content: bytes, name: str) -> list[str]:
    """The kinds of place that hold it in one sealed session."""
    spellings = {each.lower() for each in _spellings(name)}
    tables = sealed_format.tables(content)
    found = []
    for place, table, column in _SEALED:
        values = tables[table].values(column) if table in tables else ()
        text = "\n".join(value for (value,) in values if value).lower()
        if any(each in text for each in spellings):
            found.append(place)
    return found


def _spellings(name: str) -> set[str]:
    """As it is, and as it would be within JSON."""
    return {name, json.dumps(name)[1:-1]}


def clear_official(db: Connection, name: str) -> set[str]:
    """Takes that director or scorer off every session, and gives their ids."""
    changed = set()
    for column in (col(SessionRow.director), col(SessionRow.scorer)):
        for session_id, typed in db.execute(select(col(SessionRow.id), column)).all():
            if typed and folded(typed) == folded(name):
                db.execute(update(SessionRow).filter_by(id=session_id).values({column: ""}))
                changed.add(session_id)
    return changed
