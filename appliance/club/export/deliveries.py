"""Records that a session's files or a backup were downloaded, and says what has been delivered."""

from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum

from appliance.club.core.club import Club
from appliance.club.core.computed_values import ComputedKey
from appliance.club.export import bridgewebs_upload
from appliance.errors import DamagedSessionError, StorageError
from appliance.store.club import stored_state, uploads
from appliance.store.club.stored_state import StateKey
from appliance.store.sessions import deliveries
from appliance.store.sessions.deliveries import DeliveryRecord
from appliance.store.sessions.usb_exports import OtherTaker

RECENT = 10  # This many of the latest finished sessions are looked at closely, and can be owed.
_DIFFERS_KEY = ComputedKey[bool]()


class Delivery(StrEnum):
    """How far a finished session's results have got. An upload outranks a collection."""

    NONE = "none"
    COLLECTED = "collected"
    CHANGED_SINCE_COLLECTION = "changed_since_collection"
    UPLOADED = "uploaded"
    CHANGED_SINCE_UPLOAD = "changed_since_upload"


def confirmed_delivery(club: Club, session_id: str, record: DeliveryRecord) -> Delivery:
    """Returns how far a session's results have got. It is loaded only if edited since an upload."""
    delivery = recorded_delivery(record)
    if delivery is Delivery.CHANGED_SINCE_UPLOAD and not _differs_from_upload(club, session_id):
        return Delivery.UPLOADED
    return delivery


def recorded_delivery(record: DeliveryRecord) -> Delivery:
    """Returns how far a session's results have got, taking any edit to have changed them."""
    if record.is_uploaded:
        return Delivery.CHANGED_SINCE_UPLOAD if record.edited_since_upload else Delivery.UPLOADED
    if record.edited_since_collection:
        return Delivery.CHANGED_SINCE_COLLECTION
    return Delivery.COLLECTED if record.is_collected else Delivery.NONE


def note_files_downloaded(club: Club, session_id: str) -> None:
    """Records that somebody has downloaded a session's files, if it has finished."""
    if club.session_state(session_id).session.closed:
        # The files must be handed over even when nothing can be saved.
        with suppress(StorageError), club.transaction() as work:
            deliveries.record_current(work.db, session_id, OtherTaker.DOWNLOAD)
        club.notify_console()


def noting_backup_download(club: Club, backup: Iterator[bytes]) -> Iterator[bytes]:
    """Passes on a backup's bytes, and records the download once the last of them has gone."""
    yield from backup
    with suppress(StorageError), club.transaction() as work:
        seq = deliveries.highest_finished_seq(work.db)
        stored_state.save_number(work.db, StateKey.SEQ_AT_BACKUP_DOWNLOAD, seq)
        stored_state.save_flag(work.db, StateKey.BACKS_UP_ANOTHER_WAY, False)
    club.notify_console()


def _differs_from_upload(club: Club, session_id: str) -> bool:
    """Whether an upload now would send something else. Answering a query, say, changes nothing."""
    with club.database.reading() as db:
        upload = uploads.last(db, session_id)
    with suppress(DamagedSessionError):  # The director has been told of it.
        state = club.session_state(session_id)
        return upload is not None and state.cache.get_while(
            _DIFFERS_KEY,
            (upload, club.people, club.settings, [each.session.id for each in club.open_tonight]),
            lambda: bridgewebs_upload.has_changed_since(club, state, upload),
        )
    return False
