"""Which version of each session has left Trickbox: on a stick, as a download or as an upload."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, func, select
from sqlmodel import col

from appliance.model.sessions.session import Source
from appliance.model.sessions.session_copy import SessionCopy
from appliance.model.sessions.verbs import Verb
from appliance.store.db.connection import listed_values
from appliance.store.db.tables import CollectionRow, SessionRow, UploadRow
from appliance.store.sessions import history, usb_exports
from appliance.store.sessions.sessions import LATEST_FIRST
from appliance.store.sessions.usb_exports import CLUBS_STICK, OUTDATED, OtherTaker, SessionVersion

_ID = col(SessionRow.id)
_FINISHED_ON_A_TRICKBOX = (
    col(SessionRow.closed),
    ~col(SessionRow.practice),
    ~col(SessionRow.binned),
    col(SessionRow.source).in_([each for each in Source if not each.is_history]),
)


class DeliveryRecord(NamedTuple):
    """What has become of a session's files."""

    is_uploaded: bool
    edited_since_upload: bool  # The edit may have changed nothing that is uploaded.
    is_collected: bool  # It was downloaded, or put on a stick other than the club's.
    edited_since_collection: bool
    is_on_clubs_stick: bool
    is_dismissed: bool  # The scorer wants no reminder about it as it now stands.


def latest_finished(db: Connection, most: int) -> dict[str, int]:
    """Returns the `seq` of the latest finished sessions by id, the latest date first.

    Practice sessions, and those from other programs, are left out.
    """
    query = select(_ID, col(SessionRow.seq)).where(*_FINISHED_ON_A_TRICKBOX)
    return dict(db.execute(query.order_by(*LATEST_FIRST).limit(most)).all())


def highest_finished_seq(db: Connection) -> int:
    return db.scalar(select(func.max(SessionRow.seq)).filter_by(closed=True)) or 0


def current_version(db: Connection, session_id: str) -> SessionVersion:
    query = select(history.last_edit(_ID)).select_from(SessionRow).filter_by(id=session_id)
    return SessionVersion(session_id, db.scalar(query) or OUTDATED)


def record_current(db: Connection, session_id: str, taker: OtherTaker) -> None:
    """Records that a session has been taken as it now stands."""
    usb_exports.record(db, current_version(db, session_id), taker)


def record_upload_of_copy(db: Connection, copy: SessionCopy) -> None:
    """Records that a session was uploaded as its file has it, which is all that a file can say."""
    edits = [each.id for each in copy.actions if Verb.from_stored(each.verb).changes_a_file]
    version = SessionVersion(copy.id, edits[-1] if edits else OUTDATED)
    usb_exports.record(db, version, OtherTaker.UPLOAD)


def records(db: Connection, session_ids: Collection[str]) -> dict[str, DeliveryRecord]:
    """Returns what has become of each of these sessions' files."""
    taken: dict[str, dict[str, str]] = defaultdict(dict)
    asked_for = listed_values(session_ids)
    collections = select(CollectionRow).where(col(CollectionRow.session_id).in_(asked_for))
    for row in db.execute(collections):
        taken[row.session_id][row.stick] = row.action_id
    query = (
        select(_ID, history.last_edit(_ID), col(UploadRow.session_id).is_not(None))
        .outerjoin(UploadRow)
        .where(_ID.in_(asked_for))
    )
    return {id: _record(edit, uploaded, taken[id]) for id, edit, uploaded in db.execute(query)}


def _record(last_edit: str, is_uploaded: bool, taken: dict[str, str]) -> DeliveryRecord:
    """`taken` has the session's last edit at the time when each taker had it."""
    not_collectors = (CLUBS_STICK, OtherTaker.UPLOAD, OtherTaker.DISMISSAL)
    collected = {edit for taker, edit in taken.items() if taker not in not_collectors}
    return DeliveryRecord(
        is_uploaded=is_uploaded,
        edited_since_upload=taken.get(OtherTaker.UPLOAD, last_edit) != last_edit,
        is_collected=bool(collected),
        # A member's new surname outdates weeks of files, but is no reason to collect them again.
        edited_since_collection=bool(collected) and collected.isdisjoint({last_edit, OUTDATED}),
        is_on_clubs_stick=CLUBS_STICK in taken,
        is_dismissed=taken.get(OtherTaker.DISMISSAL) == last_edit,
    )
