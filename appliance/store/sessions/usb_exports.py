"""Which sessions have been put on which USB sticks, and how far their history had got."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, exists, or_, select, update
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.orm import Mapped
from sqlmodel import col

from appliance.model.sessions.session import Source
from appliance.store.db.tables import AttendanceRow, CollectionRow, SessionRow
from appliance.store.sessions import history, sessions
from appliance.store.sessions.sessions import LATEST_FIRST

CLUBS_STICK = "club"  # This stands for whichever stick is the club's.

# Only this many sessions are sent again for a changed person, since a new surname is no reason to
# send ten years.
_RECENT = 20
_LATEST_FINISHED = 10  # Every stick is given this many sessions.
_LONGEST_WAIT = 40  # After this many newer sessions, an uncollected one must be asked for.

OUTDATED = ""  # No action has this id, so an export that is given it never looks current.

_ID: Mapped[str] = col(SessionRow.id)
_COUNTS = (col(SessionRow.practice).is_(False), col(SessionRow.binned).is_(False))
_NOT_IMPORTED = col(SessionRow.source).in_([each for each in Source if not each.is_history])


class OtherTaker(StrEnum):
    """What is recorded in place of a stick, when a session was dealt with in some other way."""

    DOWNLOAD = "download"
    UPLOAD = "upload"
    DISMISSAL = "dismissal"  # The scorer asked not to be reminded of it.


class SessionVersion(NamedTuple):
    """A session as it stood after one of its actions."""

    session_id: str
    action_id: str  # This is the session's last action that could change its files.


def sessions_due(db: Connection, stick: str, also: Collection[str]) -> list[SessionVersion]:
    """Returns the sessions that a stick should hold, the latest date first.

    They are the latest finished ones, any that nobody has collected as they now stand, any that
    have changed since this stick had them, and those in `also`.
    """
    held_here = select(_ID).where(*_COUNTS, _NOT_IMPORTED).correlate(None)
    latest = held_here.filter_by(closed=True).order_by(*LATEST_FIRST).limit(_LATEST_FINISHED)
    recent = held_here.order_by(col(SessionRow.seq).desc()).limit(_LONGEST_WAIT)
    session, taker = col(CollectionRow.session_id), col(CollectionRow.stick)
    is_current = col(CollectionRow.action_id) == history.last_edit(session)
    # The club's stick is in all evening, so it collects on nobody's behalf but its own.
    collectors = () if stick == CLUBS_STICK else (taker != CLUBS_STICK,)
    is_collected = exists().where(session == _ID, is_current, taker.not_in(OtherTaker), *collectors)
    is_waiting = or_(col(SessionRow.closed).is_(False), ~is_collected)
    changed = select(session).where(taker == stick, ~is_current)
    due = {*also, *db.scalars(latest), *db.scalars(held_here.where(_ID.in_(recent), is_waiting))}
    due.update(db.scalars(held_here.where(_ID.in_(changed))))
    query = (
        select(_ID, history.last_edit(_ID)).where(_ID.in_(due), *_COUNTS).order_by(*LATEST_FIRST)
    )
    return [SessionVersion(*row) for row in db.execute(query)]


def is_known(db: Connection, version: SessionVersion) -> bool:
    """Whether that session's history here includes that action, or it was removed on purpose."""
    query = select(history.last_edit(_ID)).select_from(SessionRow).filter_by(id=version.session_id)
    found = db.execute(query).first()
    if found is None:
        return sessions.was_removed(db, version.session_id)
    return found[0] == version.action_id or history.has_action(db, *version)


def record(db: Connection, version: SessionVersion, stick: str) -> None:
    """Records that this version of a session has been put on a stick."""
    taken = {"action_id": version.action_id}
    row = insert(CollectionRow).values(session_id=version.session_id, stick=stick, **taken)
    db.execute(row.on_conflict_do_update(["session_id", "stick"], set_=taken))


def mark_outdated_for(db: Connection, *person_ids: str) -> None:
    """Marks the exports of the recent sessions in which these people played as out of date."""
    session = col(CollectionRow.session_id)
    recent = select(col(SessionRow.id)).order_by(*LATEST_FIRST).limit(_RECENT)
    played = select(col(AttendanceRow.session_id)).where(
        col(AttendanceRow.person_id).in_(person_ids)
    )
    is_stick = col(CollectionRow.stick).not_in(OtherTaker)
    stale = update(CollectionRow).where(is_stick, session.in_(recent), session.in_(played))
    db.execute(stale.values(action_id=OUTDATED))
