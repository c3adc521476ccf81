"""Which sessions have been put on which USB sticks, and how far their history had got."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import Connection, select, update
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import col

from appliance.store import history
from appliance.store.sessions import LATEST_FIRST
from appliance.store.tables import AttendanceRow, CollectionRow, SessionRow

_RECENT = 20  # sessions. Somebody's new surname is no reason to send ten years again


class Edition(NamedTuple):
    session_id: str
    action_id: str  # the session's last
    takers: dict[str, bool]  # each stick that has had the session, and whether as it is now


def editions(db: Connection) -> list[Edition]:
    """Of every session, the latest date first."""
    last_action = history.last_edit(col(SessionRow.id))
    taken: dict[str, dict[str, str]] = defaultdict(dict)
    for row in db.execute(select(CollectionRow)):
        taken[row.session_id][row.stick] = row.action_id
    query = select(col(SessionRow.id), last_action).order_by(*LATEST_FIRST)
    return [
        Edition(session, last, {stick: had == last for stick, had in taken[session].items()})
        for session, last in db.execute(query)
    ]


def record(db: Connection, edition: Edition, stick: str) -> None:
    taken = {"action_id": edition.action_id}
    row = insert(CollectionRow).values(session_id=edition.session_id, stick=stick, **taken)
    db.execute(row.on_conflict_do_update(["session_id", "stick"], set_=taken))


def outdate_for(db: Connection, person_id: str) -> None:
    """The files of the recent sessions in which that person played have changed."""
    session = col(CollectionRow.session_id)
    recent = select(col(SessionRow.id)).order_by(*LATEST_FIRST).limit(_RECENT)
    played = select(col(AttendanceRow.session_id)).filter_by(person_id=person_id)
    stale = update(CollectionRow).where(session.in_(recent), session.in_(played))
    db.execute(stale.values(action_id=""))
